import time

start = time.time()
grid = open("input.txt").read().splitlines()
N = len(grid)  # the grid is square
print(f"loaded {N} rows")


def energize(r, c, dr, dc):
    seen = set()
    stack = [(r, c, dr, dc)]
    while stack:
        r, c, dr, dc = stack.pop()
        while 0 <= r < N and 0 <= c < N and (r, c, dr, dc) not in seen:
            seen.add((r, c, dr, dc))
            tile = grid[r][c]
            if tile == "/":
                dr, dc = -dc, -dr
            elif tile == "\\":
                dr, dc = dc, dr
            elif (tile == "|" and dc) or (tile == "-" and dr):
                dr, dc = dc, dr
                stack.append((r - dr, c - dc, -dr, -dc))
            r += dr
            c += dc
    return len({state[:2] for state in seen})


print("Part 1:", energize(0, 0, 0, 1))
best = 0
for i in range(N):
    for entry in (i, 0, 0, 1), (i, N - 1, 0, -1), (0, i, 1, 0), (N - 1, i, -1, 0):
        lit = energize(*entry)
        if lit > best:
            best = lit
            print("new best", lit, "from", entry)
print(f"Part 2: {best:,}")
print(f"took {int((time.time() - start) * 1000)} ms")
