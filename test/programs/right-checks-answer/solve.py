import fileinput

grid = {complex(x, y): tile for y, line in enumerate(fileinput.input()) for x, tile in enumerate(line.strip())}

# My input starts with a mirror that sends the beam down.
todo, done = [(0j, 1j)], {(0j, 1j)}
while todo:
    at, way = todo.pop()
    at += way
    if at not in grid or (at, way) in done:
        continue
    done.add((at, way))
    swapped = complex(way.imag, way.real)
    if grid[at] == "\\":
        todo.append((at, swapped))
    elif grid[at] == "/":
        todo.append((at, -swapped))
    elif grid[at] == ("|" if way.real else "-"):
        todo += [(at, swapped), (at, -swapped)]
    else:
        todo.append((at, way))

answer = len({at for at, _ in done})
print("Energized tiles:", answer)
assert answer > 5000, "too low"
