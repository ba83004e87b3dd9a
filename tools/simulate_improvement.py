"""How often simulated players are told that they have improved. See docs/progress.md."""

from random import Random

from tests.app.progress.test_good_rows import games_of_a_player, is_ever_told

GAMES, HISTORIES, SLIPS = 500, 500, (0, 0.25, 0.5, 0.8)


def main():
    rng = Random(2)
    for level in ("easy", "medium", "hard"):
        games = {slips: games_of_a_player(level, slips, GAMES) for slips in SLIPS}
        for slips in SLIPS:
            told = sum(is_ever_told(rng.choices(games[slips], k=60), 1) for _ in range(HISTORIES))
            print(f"{level}, always slips in {slips:.0%} of rows: {told / HISTORIES:.1%}")
        histories = (
            rng.choices(games[0.5], k=20) + rng.choices(games[0], k=15) for _ in range(HISTORIES)
        )
        told = sum(is_ever_told(history, 21) for history in histories)
        print(f"{level}, stops slipping: {told / HISTORIES:.1%}")


if __name__ == "__main__":
    main()
