"""One clue at a time: what it is read as, and what must never be read at all."""

import pytest

from tools.score_reader import rows_read

UNDERSTOOD = {
    (1, 0): """
        One number is right, and it sits where it should
        one digit is correct and well placed
        One number is correct and in the correct position.
        1 digit is right and in its place
        Exactly one correct digit, correctly placed
        ONE IS CORRECT AND IN THE RIGHT SPOT!!
        a digit is correct and it's in the right place
        one corect number in the rigth postion
        Right digit, right place
        one number is in the code and in the right place
        One is right and well placed, the other two are wrong
        One is correct and placed correctly. Nothing else.
        one correct number, and its position is correct too
        one bull
        1 bull, no cows
        1A0B
        One is right and well placed 🙂
        En siffra är rätt och på rätt plats
        en ratt siffra pa ratt plats
        Ett nummer är korrekt och rätt placerat
        En siffra stämmer och står där den ska
        1 rätt, rätt plats
        En är rätt och sitter rätt
        one number belongs, and it can stay where it is
        one digit is both correct and well placed
        en siffra är både rätt och rätt placerad
        en hör till koden å sitter rätt
        one is correct and not wrongly placed
        one is correct but doesn't need to move
        one figure matches, and its spot matches as well
        you'd get one true digit, right where it belongs
        rätt siffra och plats
        en stämmer och står som den ska
    """,
    (0, 1): """
        has 1 correct number but not in the right position
        One number is correct but wrongly placed
        one digit is right but in the wrong place
        One is correct, but it isn't in the right spot
        one digit is right but misplaced
        One correct digit in a wrong position
        one of these digits is in the code, but somewhere else
        One number is right but its position is wrong
        One digit is correct but the position is not
        one right, but not where it belongs
        Correct number, wrong spot
        1 cow
        one is correct but in another place
        En siffra är rätt men på fel plats
        En rätt siffra, men den står inte på rätt plats
        En siffra finns med men sitter fel
        ett tal är rätt men felplacerat
        En siffra är korrekt men på en annan plats
        en rätt men inte rätt placerad
        one was correct, but it wasn't well placed
        one is right but has to be moved
        one is in the code, but should go somwhere else
        en stämmer men måste byta plats
        one is good but not in it's own place
        one is in the code, but not in those spots
        one works, but it needs a different slot
        Nope, one right, wrong spot though
        en är rätt men platsen stämmer inte
        en träff, fast på orätt ställe
    """,
    (0, 2): """
        two correct digits, neither in the correct spot
        Two numbers are correct but wrong placed
        Two digits are right, but both are in the wrong place
        two are correct but they're not in the right places
        2 correct, 0 in the right position
        Two correct, none of them well placed
        tow digits are correct but incorrectly placed
        Two of the three digits are correct, but misplaced
        0 bulls and 2 cows
        two are correct but misplaced, and the remaining one is wrong
        två är rätt men felplacerade, och den tredje finns inte med
        Två siffror är rätt men på fel plats
        Två rätt, men ingen av dem på rätt plats
        2 siffror stämmer men båda står fel
        two are right, but each needs to move
        två är rätt men felplacerade båda två
        two hits, but you put them in the wrong holes
        has two of the right numbers, both astray
        två av kodens siffror, men du har lagt dem fel
    """,
    (1, 1): """
        Two are correct, one of them correctly placed
        (one digit misplaced;\\none digit in its place)
        Two digits are correct but only one is in the right place
        two correct: one well placed, the other not
        two are right, of which one is misplaced
        One is in the right place and one is in the wrong place
        one in the right place and one in the wrong
        One correct and well placed, another correct but misplaced
        2 correct, 1 in the right position
        one well placed, two correct in total
        Two numbers are right. One is well placed. One is wrongly placed.
        right place: 1, wrong place: 1
        a bull and a cow
        two are correct, with one in the right place
        Två siffror är rätt, varav en på rätt plats
        Två rätt men bara en sitter rätt
        En på rätt plats och en på fel
        1 rätt placerad, 1 fel placerad
        Två är rätt, den ena på rätt plats och den andra på fel plats
        1 svart, 1 vit
        has a couple of digits in common with the code, one of them well placed
        two are in the code, and one of those is well placed
        Two are right. Of these, one is misplaced.
        två stämmer, den ena sitter rätt och den andra fel
        2 hits in all, one of em in place
        två träffar men ba en på rätt plats
        av de tre siffrorna är två rätt, och av dem sitter en rätt
        two are right: one is in place, but not the other
        has two of the digits, one in the right spot and one in the wrong one
        två rätt, med en på rätt plats
    """,
    (2, 0): """
        Två rätt, båda på rätt plats
        Two digits are correct and both are well placed
        two correct, none misplaced
        two are right, and you put both where they're meant to be, what now
        two are well placed and the last is not in the code
        One is right and well placed, and another is right and well placed
    """,
    (0, 3): """
        All three digits are correct but in the wrong places
        All are right, but none is in the right place
        Alla siffror är rätt men på fel plats
    """,
    (0, 0): """
        every digit is wrong
        nothing is correct
        All wrong
        None of these digits are in the code
        No digits are correct
        not a single number is right
        all three numbers are incorrect
        Nothing
        0 correct
        no match
        Inget är rätt
        Alla siffror är fel
        Ingen av siffrorna finns med
        inga rätt
        it doesn't contain any correct digits
        these numbers are not in the code
        totally wrong
        No, none are right
        ❌ nothing is right
        helt fel
        inte nån av sifforna
        none of those is any good
        shares nothing with the code
        där var alltihopa fel
    """,
}
NOT_UNDERSTOOD = """
    one hit, sort of
    one is correct
    two are wrong
    all correct
    nothing is wrong
    one is not in the right place
    none is misplaced
    all are in the wrong place
    not all are wrong
    not every digit is correct
    not two are correct and well placed
    two are correct but not both are well placed
    one is not correct and well placed
    one is not misplaced
    one is right, and the place: nope
    en rätt, rätt plats: nej
    2 hits, 1 misplaced
    ~1 well placed
    one wrong digit in the right place
    it is not true that one is correct and well placed
    at least one is correct and well placed
    one or two are correct and well placed
    1-2 correct and well placed
    1+ correct and well placed
    >1 correct and well placed
    one might be in the right place
    one is correct and well placed?
    one is almost in the right place
    one is correct, right place ❌
    2 correct, 1 misplaced
    1 correct, 1 misplaced
    two correct and one in the right place
    one correct, two well placed
    two are misplaced, one of them well placed
    one in the right place and two wrong
    the first digit is correct and well placed
    one is correct in position 2
    two are well placed and one is misplaced
    four are correct but misplaced
    the 2 is correct but misplaced
    only the 0 is right
    one more is well placed
    andra siffran är rätt och på rätt plats
    one must be in the right place
    one correct, one well placed, one wrong
    wrong
    helt fel plats
    one is well placed. One more lurks in the code.
    one is well placed. One is someplce different.
    one is well placed\\nand some float
    Two digits lurk in the code. One is well placed.
    One is well placed. Plus a stray.
    2 white, 1 blank
    the third digit is correct and well placed
    1 black or white
    1✅ 2🔄
    1B
    -2 +1
    0/3
    1 2 3
    en är inte på rätt plats
    inte alla är fel
    minst en är rätt och på rätt plats
    1 rätt 2 fel
    en är nästan rätt placerad
    Eine Zahl ist richtig, aber falsch platziert
    Un chiffre est correct mais mal placé
    Un número es correcto pero no está en su lugar
    Un numero correct, position incorrecte et pas bien
    To tall er riktige, men feil plassert
    Een cijfer is correct maar niet op de juiste plaats
    Yksi numero on oikein
    1 correcto, 1 mal colocado
    один верный, 1 2
"""


def lines(text):
    return [line.strip().replace("\\n", "\n") for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("clue", "hint"), [(clue, hint) for hint, clues in UNDERSTOOD.items() for clue in lines(clues)]
)
def test_a_clue_is_read(clue, hint):
    assert rows_read(f"507 {clue}") == [("507", *hint)]


@pytest.mark.parametrize("clue", lines(NOT_UNDERSTOOD))
def test_a_doubtful_clue_is_never_guessed_and_spoils_no_other(clue):
    text = f"123: one is right but misplaced\n507: {clue}\n846: nothing is right"
    assert rows_read(text) == [("123", 0, 1), ("507", None, None), ("846", 0, 0)]


@pytest.mark.parametrize(
    "line",
    [
        "Try 4: 5072, 1 bull 2 cows",
        "5072 Bulls: 1 Cows: 2",
        "5072 Cows: 2, Bulls: 1",
        "5072 1A2B",
        "5072 1B 2C",
        "5072 2w 1b",
        "5072 B1 C2",
        "5072 gav 1 bull och 2 cows",
        "5072 1 2",
        "5072\t1\t2",
        "5072,1,2",
        "5072 -> (1, 2)",
        "| 5072 | 1 | 2 |",
        "[5,0,7,2] black 1, white 2",
        "5072 ●○○",
        "5072 BWW",
        "5️⃣0️⃣7️⃣2️⃣ ⚫⚪⚪",
        "\uff15\uff10\uff17\uff12 1● 2○",
        "5 0 7 2 1 bull 2 cows",
        "5072 3 correct, 1 in the right place",
        "5072 en tjur och två kor",
    ],
)
def test_the_short_forms(line):
    assert rows_read(line) == [("5072", 1, 2)]
