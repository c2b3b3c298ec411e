TURNS = {"/": lambda dr, dc: (-dc, -dr), "\\": lambda dr, dc: (dc, dr)}

grid = open("input.txt").read().split()
seen = set()
todo = [(0, 0, 0, 1)]
while todo:
    r, c, dr, dc = beam = todo.pop()
    if beam in seen or not (0 <= r < len(grid) and c < len(grid[0])):
        continue
    seen.add(beam)
    tile = grid[r][c]
    if tile in TURNS:
        ways = [TURNS[tile](dr, dc)]
    elif (tile == "|" and dc) or (tile == "-" and dr):
        ways = [(dc, dr), (-dc, -dr)]
    else:
        ways = [(dr, dc)]
    todo += [(r + a, c + b, a, b) for a, b in ways]

print(len({beam[:2] for beam in seen}))
