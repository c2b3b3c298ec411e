from collections import deque

with open("day16.txt") as f:
    grid = [line.rstrip() for line in f]

seen = {(0, 0, 0, 1)}
queue = deque(seen)
while queue:
    r, c, dr, dc = queue.popleft()
    r, c = r + dr, c + dc
    if not (0 <= r < len(grid) and 0 <= c < len(grid[0])):
        continue
    ch = grid[r][c]
    if ch == "/":
        ways = [(-dc, -dr)]
    elif ch == "\\":
        ways = [(dc, dr)]
    elif ch == "|" and dc:
        ways = [(1, 0), (-1, 0)]
    elif ch == "-" and dr:
        ways = [(0, 1), (0, -1)]
    else:
        ways = [(dr, dc)]
    for way in ways:
        if (r, c, *way) not in seen:
            seen.add((r, c, *way))
            queue.append((r, c, *way))

lit = {(r, c) for r, c, _, _ in seen}
for r, row in enumerate(grid):
    print("".join("#" if (r, c) in lit else "." for c in range(len(row))))
print(len(lit))
