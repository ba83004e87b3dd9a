"""The course's puzzles. Written by `python -m tools.make_course`; do not edit.

A line is a level, the code, and the rows. The first line of a chapter is not played: its result
records that the worked example has been read.
"""

PAGES: dict[str, tuple[str, ...]] = {
    "reading": (
        "easy YBR VOO BRV RYV",
        "easy ROY BVB YVO OBO",
        "easy OYB YOV YBO",
        "medium YBOR RVBO OVYB RBOY BYVB",
        "medium YRVO OVRY RVOY ROYV",
        "medium BYGO BOYG VBOR VRYB YOBR",
    ),
    "count-colours": (
        "easy OYV YOR YVR YBR YRO",
        "easy RYB BVO VRY VOY BBO",
        "easy BVO VOR VOO OYR",
        "medium VGYB BORY BYBG GVRO GBVR",
        "medium RBVY OVRG OGYB VRBR",
        "medium RBYG BGOR YRGR OYRV",
        "hard BVBGG ONOBB VBNOV GGNRY NRONY",
    ),
    "count-places": (
        "easy YVR BBO BYV YOV",
        "easy RYB ORB ORV VOV",
        "easy ROY VYB RYB ORY",
        "medium GVBY YOBR OGRB OVBY",
        "medium GVYB ORBV OVYB",
        "medium OVBG RGYB OGBY OBVG",
        "hard NYOOY NRVON RRBGO YOVBN",
    ),
    "outside": (
        "easy VOR BRV BOV YRV",
        "easy BVO VYR VYV RYB",
        "easy VRB RBY YBO OOB",
        "medium BROV VYGO OGBV OGBY OBRG",
        "medium YOGR BROV BROR VRGB OGYB",
        "medium ROGB BYBV BOYV GVRY",
        "medium GOVY VROY VGRY VGRV OBGV",
        "hard BNYVG BNYNY YVRNY GVONY NROVO",
    ),
    "no-white": (
        "easy OVY OBR ROV ORB",
        "easy OVY RVY YBR VRY",
        "medium OYRG BYVG OVRG",
        "easy BRV VRO YOV",
        "medium BGVR BGRO BOYR",
        "medium ROBV ROGY OYRV",
        "hard RYOVG VVRYB RNNNB ORNGB VBOGG",
    ),
    "compare": (
        "easy VRO ORY VRY VVY",
        "medium OBGV ORGB OVBG OBBG",
        "easy VBO ORV ORR ORB VOR",
        "easy ORY YRB ORB OYV",
        "medium OGRV OYOR OGOR VGOR",
        "medium RGOV YOGV YRYV YROV YROG",
        "hard OOVBV RNYVG BBGOY GNVOV",
    ),
    "add": (
        "easy YRV BYV YRO",
        "easy VBO ORV BOY RVB",
        "medium YGRO OGRY YVGO",
        "medium VGOB VGOR YVGB",
        "easy BOR RVB OVR YOB",
        "medium RGYV BGVR VYBR VGYO",
        "hard BNVNG GYYBV OVNGO OVYGG OYBRV GNGNO",
    ),
    "suppose": (
        "easy VOR OYR BVR VRO",
        "easy VYR OVR ROY RYV",
        "medium YBVO VBRO BRVG GBOV",
        "medium BGYV GRYV GGRV BRVO",
        "easy RYO BRO VYR BVY",
        "medium ORYV YBVG OYVV BRGO",
        "medium OYGB VOGB GORY YGVB",
        "hard RBROG BROYR ORRBG NGBYR",
        "hard YVBRV ORRVY YVRBN YGRYN BGGNB",
    ),
    "try": (
        "easy BYV YRV BYO",
        "easy YVO OVY OVO",
        "easy BOY BYB YOB",
        "medium YGRV VGRY BRGV",
    ),
}
