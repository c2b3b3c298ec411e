from functools import cache
from time import perf_counter

from helpers import ints, read_lines

t0 = perf_counter()
bricks = sorted((ints(line) for line in read_lines(22)), key=lambda b: b[2])
cubes = {}
below = [set() for _ in bricks]
for n, (x0, y0, z0, x1, y1, z1) in enumerate(bricks):
    area = [(x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1)]
    while z0 > 1 and not below[n]:
        below[n] = {cubes[x, y, z0 - 1] for x, y in area if (x, y, z0 - 1) in cubes}
        if not below[n]:
            z0, z1 = z0 - 1, z1 - 1
    cubes.update({(x, y, z): n for x, y in area for z in range(z0, z1 + 1)})


@cache
def falls(n):
    return sum(1 + falls(m) for m, under in enumerate(below) if under == {n})


counts = [falls(n) for n in reversed(range(len(bricks)))]
print("--- Day 22: Sand Slabs ---")
print("Part 1:", counts.count(0), f"({perf_counter() - t0:.3f}s)")
print("Part 2:", sum(counts), f"({perf_counter() - t0:.3f}s)")
