def read():
    with open("data/input.txt") as file:
        return file.read().strip().split("\n")


def onward(tile, dx, dy):
    if tile == "/":
        return [(-dy, -dx)]
    if tile == "\\":
        return [(dy, dx)]
    if tile == ("|" if dx else "-"):
        return [(dy, dx), (-dy, -dx)]
    return [(dx, dy)]


def main():
    grid = read()
    seen, todo = set(), [(0, 0, 1, 0)]
    while todo:
        x, y, dx, dy = beam = todo.pop()
        if beam in seen or x < 0 or y < 0 or y >= len(grid) or x > len(grid[0]):
            continue
        seen.add(beam)
        todo += [(x + a, y + b, a, b) for a, b in onward(grid[y][x], dx, dy)]
    print(f"{len({beam[:2] for beam in seen})} tiles are energized")


if __name__ == "__main__":
    main()
