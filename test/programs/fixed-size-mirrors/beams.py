N = 110
text = open("input.txt").read()
cell = lambda r, c: text[r * (N + 1) + c]

visited = [[set() for _ in range(N)] for _ in range(N)]
beams = [(0, 0, 0, 1)]
while beams:
    r, c, dr, dc = beams.pop()
    if r < 0 or c < 0 or r >= N or c >= N or (dr, dc) in visited[r][c]:
        continue
    visited[r][c].add((dr, dc))
    ways = {
        "/": [(dc, dr)],
        "\\": [(-dc, -dr)],
        "|": [(1, 0), (-1, 0)] if dc else [(dr, dc)],
        "-": [(0, 1), (0, -1)] if dr else [(dr, dc)],
        ".": [(dr, dc)],
    }[cell(r, c)]
    beams += [(r + a, c + b, a, b) for a, b in ways]
assert len(text.split()) == N
print("Answer:", sum(bool(tile) for row in visited for tile in row))
