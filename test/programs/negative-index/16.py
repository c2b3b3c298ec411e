import sys

G = [list(row) for row in open(sys.argv[1]).read().split()]
seen = set()
todo = [(0, 0, 0, 1)]
while todo:
    r, c, dr, dc = state = todo.pop()
    if state in seen:
        continue
    try:
        ch = G[r][c]
    except IndexError:
        continue
    seen.add(state)
    if ch == "/":
        dr, dc = -dc, -dr
    elif ch == "\\":
        dr, dc = dc, dr
    elif ch == "|" and dc or ch == "-" and dr:
        dr, dc = dc, dr
        todo.append((r - dr, c - dc, -dr, -dc))
    todo.append((r + dr, c + dc, dr, dc))
print("states:", len(seen))
print("p1 =", len({(r, c) for r, c, _, _ in seen}))
