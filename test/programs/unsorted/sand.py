import re
from collections import defaultdict

height = defaultdict(int)
owner = {}
unsafe = set()
bricks = [list(map(int, re.findall(r"\d+", line))) for line in open("22.in")]
for i, (a, b, c, d, e, f) in enumerate(bricks):
    area = [(x, y) for x in range(a, d + 1) for y in range(b, e + 1)]
    z = max(height[p] for p in area)
    under = {owner[p] for p in area if z and height[p] == z}
    print(f"brick {i} lands at {z + 1} on {sorted(under)}")
    if len(under) == 1:
        unsafe |= under
    for p in area:
        height[p], owner[p] = z + 1 + f - c, i
print(len(bricks) - len(unsafe))
