def settle(lines):
    """For each brick in drop order, what it rests on. The ground is -1."""
    bricks = [[int(n) for n in line.replace("~", ",").split(",")] for line in lines]
    tops = [[(0, -1)] * 10 for _ in range(10)]
    rests_on = []
    for i, (x1, y1, z1, x2, y2, z2) in enumerate(sorted(bricks, key=lambda b: b[2])):
        assert x1 <= x2 and y1 <= y2 and z1 <= z2
        cells = [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
        floor = max(tops[x][y][0] for x, y in cells)
        rests_on.append({tops[x][y][1] for x, y in cells if tops[x][y][0] == floor})
        for x, y in cells:
            tops[x][y] = (floor + 1 + z2 - z1, i)
    return rests_on
