"""All that the player can do. An action turns a state into the next; it saves nothing."""

from collections.abc import Callable

from game.app.actions import challenges, coaching, editing, games, screens
from game.app.state import State, World

ACTIONS: dict[str, Callable[[State, str, World], State]] = {
    "slot": editing.tap_slot,
    "colour": editing.place,
    "copy-peg": editing.place,
    "copy-row": editing.copy_row,
    "move": editing.move,
    "step-back": editing.step_back,
    "clear": editing.clear,
    "missed-input": editing.report_missed_input,
    "note": editing.cycle_note,
    "confirm": games.confirm,
    "level": games.open_level,
    "daily": games.open_daily,
    "open-game": games.open_stored,
    "link": games.follow_link,
    "new-game": games.new_game,
    "give-up": games.give_up,
    "agree": games.agree,
    "compose": challenges.compose,
    "cancel-compose": challenges.cancel,
    "hand-over": challenges.hand_over,
    "challenge": challenges.send,
    "share": challenges.share_result,
    "copied": challenges.copied,
    "offer-text": challenges.offer_text,
    "tip": coaching.next_tip,
    "another-fact": coaching.another_fact,
    "use-tip": coaching.use_tip,
    "explain": coaching.explain,
    "dialog": screens.open_dialog,
    "close": screens.close_dialog,
    "panel": screens.toggle_panel,
    "dismiss": screens.dismiss_banners,
    "setting": screens.change_setting,
    "stats-level": screens.choose_stats_level,
    "stats-group": screens.choose_stats_group,
    "export": screens.export,
    "clear-stats": screens.clear_stats,
}
