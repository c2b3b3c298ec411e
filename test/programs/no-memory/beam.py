grid = open("in.txt").read().split()
lit = set()
beams = {(0, 0, 0, 1)}
while beams:
    moved = set()
    for r, c, dr, dc in beams:
        if r in range(len(grid)) and c in range(len(grid[0])):
            lit.add((r, c))
            tile = grid[r][c]
            if tile in "/\\":
                ways = [(dc, dr) if tile == "\\" else (-dc, -dr)]
            elif tile == ("|" if dc else "-"):
                ways = [(dc, dr), (-dc, -dr)]
            else:
                ways = [(dr, dc)]
            moved |= {(r + a, c + b, a, b) for a, b in ways}
    beams = moved
print(len(lit))
