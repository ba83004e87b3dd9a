"""What surrounds the board: the page's state for the styles, fixed texts, header and banner."""

from game.app.modes import Composing, Panel
from game.app.state import State
from game.app.words.language import Language
from game.app.words.phrases import level_name, title
from game.web.dom import Element, translate


def draw(root: Element, state: State, say: Language) -> None:
    play, settings = state.play, state.settings
    root.show(translate, say)
    root.set(
        lang=say.code,
        data_theme=settings.theme,
        data_hints=settings.hints,
        data_letters="on" if settings.letters else "off",
        data_digits="on" if settings.digits else "off",
        data_level=play.level.name,
        data_own=state.is_own_game,
        data_outcome=play.outcome,
        data_mode="composing"
        if isinstance(state.mode, Composing)
        else "over"
        if play.over
        else "playing",
        data_panel=isinstance(state.mode, Panel) and state.mode.value,
        data_welcome=state.welcome and not play.game.rows,
    )
    root.style(pegs=play.level.pegs, colours=play.level.colours, rows=play.level.rows)
    root["#chip"].set(aria_label=say("board.chip", title=title(play)))
    root["#chip-name"].write(say.say(level_name(play.level)))
    root["#banner"].set(hidden=not state.banners)
    root["#banner p"].write(say.say(*state.banners))
