"""Two tabs do at random whatever their frames offer, and the records must stay true.

RANDOM_PLAYS=500 makes it last longer.
"""

import os
from random import Random

import pytest

from game.app.kinds.challenge import challenge_link
from game.app.kinds.short_codes import short_code
from game.app.playing.stats import GROUPS
from game.app.shell.effects import Download, Share
from game.app.storage.store import Store
from game.steps import finish
from tests.app.driver import FussyStorage, Tab, in_words, language
from tests.app.frames import all_in, messages_in, offers, untaken
from tests.games import game_in, make_play

STEPS = 300
AIDS = [f"{aid} {state}" for aid in ("remaining", "warn") for state in ("on", "off", "off")]


class SeenCodes:
    """Holds the rule of records: once a code has been shown, no other try at it is unaided."""

    def __init__(self):
        self.first_endings = {}

    def watch(self, tab):
        store = Store(dict(tab.storage))
        plays = [*map(store.result, store.result_ids()), *finish(store.unfinished()), tab.on_board]
        for play in plays:
            ending = play.id, play.game.rows, play.ended_ms
            # A shared game is the same code under another id.
            code = challenge_link(play) if play.kind.one_per_level else play.kind.link(play)
            first = self.first_endings.setdefault(code, ending) if play.over else ending
            is_unaided = play.group in ("own", "challenge", "puzzle") and not play.assisted
            assert first == ending or not is_unaided, play


class Witness:
    """It remembers what has happened, as the player would, and holds the app to that."""

    def __init__(self, storage):
        self.storage, self.games, self.backups = storage, {}, []
        self.links = ["#daily=easy-430", "#daily=puzzle-430"]
        self.links += (challenge_link(make_play(tag=tag)) for tag in "ab")
        self.tried, self.seen_codes = set(), SeenCodes()
        self.helped, self.set_by_me, self.seen = set(), set(), set()
        self.unaided = set()  # Endings that stay unaided, though a try after a clearing is not.

    def watch(self, tab, did):
        said = messages_in((tab.frame, tab.effects))
        assert all(language(code).say(*said) for code in ("en", "sv"))
        self.backups += [each.text.encode() for each in all_in(tab.effects, Download)]
        assert untaken(tab, self.tried) == [], tab.screens
        self._watch_games(tab, did)
        self.seen_codes.watch(tab)
        for share in all_in(tab.effects, Share):
            self._watch_share(in_words(share.lines))
        if tab.top.name == "game" and tab.board.ending and not tab.session.busy:
            self._watch_ending(tab)

    def _watch_games(self, tab, did):
        store = Store(dict(self.storage))
        plays = [*finish(store.unfinished()), *map(store.result, store.result_ids())]
        games = {play.id: play for play in plays if not play.kind.is_practice}
        assert not store.storage.troubles
        for before in self.games.values():
            if now := games.get(before.id):
                is_another_try = "import" in did and now.over and not before.over
                rows = before.game.rows
                assert is_another_try or now.game.rows[: len(rows)] == rows
                assert not before.over or now.score.rows == before.score.rows
                assert is_another_try or set(before.wrong_answers) <= set(now.wrong_answers)
            elif before.over:
                assert "clear" in did
                self.seen.add(before.id)
            elif before.rows_played:
                assert (before.kind.name, did) == ("challenge", {"agree"})
                self.helped.add(before.id)
        if tab.top.name in ("game", "daily-puzzle") and tab.desk.is_helped:
            self.helped.add(tab.on_board.id)
        for play in games.values():
            ending = play.id, play.game.rows, play.ended_ms
            assert play.assisted or play.id not in self.helped or ending in self.unaided
            self.unaided |= {ending} if play.over and not play.assisted else set()
            assert play.id not in self.set_by_me or play.group not in GROUPS
            if play.id in self.seen and not play.over:
                assert play.is_mine or play.assisted
            self.helped |= {play.id} if play.assisted else set()
            self.set_by_me |= {play.id} if play.is_mine else set()
        self.games = games

    def _watch_share(self, text):
        self.links.append(link := "#" + text.rpartition("#")[2])
        if "board=" in link:
            return
        sent = game_in(link)
        if sent.kind.name == "challenge" and sent.id not in self.games:
            for play in self.games.values():
                assert play.over or challenge_link(play) not in link
        if "&score=" in link:
            self.seen.add(sent.id)
            assert "/" not in text.split("\n")[0] or link.endswith("h") == ("(with help)" in text)

    def _watch_ending(self, tab):
        play = tab.refresh(stored_elsewhere=True).wait().on_board
        if ending := tab.board.ending:
            own = tab.totals()
            news, values = ending.record or ("", {})
            if news == "result.record":
                assert (play.group, play.rows_played) == ("own", own.best_rows)
            if news == "result.wins":
                assert (play.group, values["n"]) == ("own", own.streak)
            assert not (play.assisted and news.startswith("ending."))


def any_action(tab, witness, rng):
    """An action first and then its value, so that thirty days do not crowd out one button."""
    shared = rng.choice(witness.links)
    link = shared.partition("&check=")[0]
    extras = [("link", shared), ("link", f"{link}&score={rng.choice(['1', '2h', 'x'])}")]
    offered = offers(tab.frame) + ([("setting", rng.choice(AIDS))] if tab.dialog else extras)
    action = rng.choice(sorted({action for action, _ in offered}))
    if action == "enter-code":
        return action, link if "board=" in link else short_code(link)
    return rng.choice([offer for offer in offered if offer[0] == action])


def step(tab, witness, rng):
    """The tab, and what it did that may delete something."""
    chance = rng.random()
    if chance < 0.03:
        return tab.reload(), set()
    if chance < 0.09 and tab.entry:
        return tab.back(), set()
    if chance < 0.12 and tab.entries[tab.entry + 1 :]:
        return tab.forward(), set()
    if 0.12 < chance < 0.14 and witness.backups:
        tab.restore(rng.choice(witness.backups))
        return tab, {"import"}
    if 0.14 < chance < 0.35 and tab.board and tab.board.current and not tab.dialog:
        level = tab.board.level
        row = tab.game.secret if chance < 0.22 else rng.choices(level.palette, k=level.pegs)
        return tab.play(row), set()
    action, value = any_action(tab, witness, rng)
    did = {action, *(chore.name for chore in tab.do(action, value).state.chores)}
    return tab, did


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PLAYS", "6"))))
def test_the_records_stay_true(seed):
    rng, storage = Random(seed), {}
    tabs, witness = [Tab(storage), Tab(storage)], Witness(storage)
    for _ in range(STEPS):
        if rng.random() < 0.1:
            tabs.reverse()
            if rng.random() < 0.5:  # A tab in the background may miss the event.
                tabs[0].refresh(stored_elsewhere=True)
        tabs[0].effects = []
        tabs[0], did = step(tabs[0], witness, rng)
        witness.watch(tabs[0].wait(None if tabs[0].state.chores else rng.choice([0, 300])), did)


def cheat(tab, rng, links, backups):
    """Do one of the things that might give a second try at a code."""
    match rng.randrange(14):
        case 0 | 1:
            tab.play(tab.game.rows[0] if tab.on_board.given else "R")
        case 2:
            tab.win()
        case 3:
            tab.do(rng.choice(["give-up", "put-away"])).do("agree")
        case 4:
            tab.do("new-game").do("agree")
        case 5:
            backups.append(tab.export())
        case 6 | 7 if backups:
            tab.restore(rng.choice(backups))
        case 8:
            tab.clear_statistics()
        case 9:
            tab.storage.leave_room(rng.choice([0, 50, 10**6, 10**6]))
        case 10:
            return tab.reload()
        case 11 if tab.on_board.over:
            links.append(tab.do("share").shared_text.split()[-1].partition("&check=")[0])
        case _:
            tab.do("link", rng.choice(links))
    return tab


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PLAYS", "6"))))
def test_backups_clearing_and_a_full_storage_give_no_second_unaided_try(seed):
    rng, storage, seen_codes, backups = Random(seed), FussyStorage(), SeenCodes(), []
    links = ["#level=medium"] * 3 + ["#daily=easy", "#daily=easy-430", challenge_link(make_play())]
    links += ["#daily=puzzle", "#daily=puzzle-430"]
    tabs = [Tab(storage), Tab(storage)]
    for number in range(150):
        if rng.random() < 0.3:
            tabs.reverse()
        tabs[0].ticks = 1000 * number  # The tabs share one clock.
        tabs[0] = cheat(tabs[0], rng, links, backups)
        seen_codes.watch(tabs[0])
