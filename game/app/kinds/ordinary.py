"""The ordinary game, which has a random code. Each level has one such game at a time."""

from datetime import date
from random import Random

from game.app.kinds.challenge import challenge_link
from game.app.playing.play import Kind, Play
from game.rules import Level, random_secret


class Ordinary(Kind):
    name, link_word, icon = "free", "level", ""
    group, one_per_level = "own", True

    def begin(self, level: Level, token: str, today: date, rng: Random) -> Play:
        return Play.begin(self, f"{rng.getrandbits(48):012x}", level, random_secret(level, rng))

    def link(self, play: Play) -> str:
        return challenge_link(play)


ORDINARY = Ordinary()
