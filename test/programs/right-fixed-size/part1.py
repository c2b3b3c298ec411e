from pathlib import Path

SIZE = 110
rows = (Path(__file__).parent / "input").read_text().split()
assert len(rows) == SIZE

TURN = {"/": dict(zip("NESW", "ENWS")), "\\": dict(zip("NESW", "WSEN"))}
SPLIT = {("|", "E"): "NS", ("|", "W"): "NS", ("-", "N"): "EW", ("-", "S"): "EW"}
STEP = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

beams = [(0, 0, "E")]
seen = set(beams)
for x, y, d in beams:
    tile = rows[y][x]
    for out in TURN[tile][d] if tile in TURN else SPLIT.get((tile, d), d):
        beam = (x + STEP[out][0], y + STEP[out][1], out)
        if 0 <= beam[0] < SIZE and 0 <= beam[1] < SIZE and beam not in seen:
            seen.add(beam)
            beams.append(beam)
print(len({beam[:2] for beam in beams}))
