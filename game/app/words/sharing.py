"""Text to send to a friend. It shows hints, never pegs."""

from game.app.kinds.links import link_to
from game.app.play.play import Play
from game.app.words.language import Language
from game.app.words.phrases import level_name, title


def result_text(play: Play, say: Language, site: str) -> str:
    used = len(play.game.rows) if play.game.won else "X"
    key = "share.assisted" if play.assisted else "share.result"
    heading = say(key, title=title(play), used=used, rows=play.level.rows)
    # Emoji, because an outlined and a filled circle swap looks in a dark chat.
    hints = [
        "⚫" * exact + "⚪" * misplaced + "▫️" * (play.level.pegs - exact - misplaced)
        for _, (exact, misplaced) in play.game.history
    ]
    link = f"#daily={play.level.name}" if play.kind == "daily" else link_to(play)
    return "\n".join([heading, *hints, site + link])


def challenge_text(play: Play, say: Language, site: str) -> str:
    return f"{say('share.challenge', level=level_name(play.level))}\n{site}{link_to(play)}"
