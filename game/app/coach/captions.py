"""Keeping a page's caption within the limit on words, whatever the language."""

from collections.abc import Sequence

from game.app.coach.text_lengths import OWN_WORDS
from game.app.text.language import Message, has_black_or_white, message
from game.rules import Level
from game.rules.pegs import Digit

MOST_WORDS = 30  # on a page, with its title


def bare(pegs: Sequence[object]) -> object:
    """A list in which digits stand bare: "5, 7 and 8", not "the 5, the 7 and the 8"."""
    return message("term.bare", pegs=list(pegs))


def words(level: Level, said: object, is_bare: bool = False) -> int:
    """How many words a message, a value or a tuple of sentences takes in the wordiest language."""
    match said:
        case Message(key, values):
            is_bare = is_bare or key == "term.bare"
            filled = (words(level, value, is_bare) for name, value in values.items() if name != "n")
            return _own_words(level, key) + sum(filled)
        case list():
            return sum(words(level, each, is_bare) for each in said) + (len(said) > 1)  # "and"
        case tuple():
            return sum(words(level, each, is_bare) for each in said)
    return 2 if isinstance(said, Digit) and not is_bare else 1  # "the 7"


def fits(level: Level, title: Message, sentences: Sequence[Message]) -> bool:
    return words(level, (title, *sentences)) <= MOST_WORDS


def paged(level: Level, title: Message, sentences: Sequence[Message]) -> list[tuple[Message, ...]]:
    """The sentences in as few captions as will hold them."""
    captions: list[tuple[Message, ...]] = []
    for sentence in sentences:
        if captions and fits(level, title, (*captions[-1], sentence)):
            captions[-1] += (sentence,)
        else:
            captions.append((sentence,))
    return captions


def _own_words(level: Level, key: str) -> int:
    """A text may have another wording where hints are named by place, or when they are red."""
    if f"digits.{key}" in OWN_WORDS and (level.has_digits or has_black_or_white(level)):
        return OWN_WORDS[f"digits.{key}"]
    return max(OWN_WORDS[key], OWN_WORDS[key.replace("black.", "red.")])
