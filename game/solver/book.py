OPENINGS: dict[tuple[int, int, int], tuple[str, dict[tuple[int, int], str]]] = {
    (3, 5, 1): ("123", {}),
    (4, 6, 1): ("1123", {}),
    (5, 7, 2): ("11223", {}),
    (6, 7, 3): ("112234", {}),
}
PERFECT = [(3, 5, 1), (4, 6, 1)]
