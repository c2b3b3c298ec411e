import os
import sys

sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", ".."))
from aoc.files import lines_for

grid = lines_for(__file__)
H, W = len(grid), len(grid[0])
TURNS = {".": "0 1 2 3", "/": "1 0 3 2", "\\": "3 2 1 0", "|": "0 02 2 02", "-": "13 1 13 3"}


def shine(start, seen=set()):
    lit, todo = set(), [start]
    while todo:
        y, x, d = beam = todo.pop()
        if 0 <= y < H and 0 <= x < W and beam not in seen:
            seen.add(beam)
            lit.add((y, x))
            for out in map(int, TURNS[grid[y][x]].split()[d]):
                todo.append((y + (-1, 0, 1, 0)[out], x + (0, 1, 0, -1)[out], out))
    return len(lit)


print("Part One:", shine((0, 0, 1), set()))
starts = [(0, x, 2) for x in range(W)] + [(y, 0, 1) for y in range(H)]
starts += [(H - 1, x, 0) for x in range(W)] + [(y, W - 1, 3) for y in range(H)]
print("Part Two:", max(map(shine, starts)))
