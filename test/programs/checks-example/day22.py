EXAMPLE = """0,0,1~0,2,1
0,0,2~0,0,3
0,2,2~0,2,2
0,0,5~0,2,5"""


def safe_bricks(text):
    bricks = [[int(n) for n in line.replace("~", ",").split(",")] for line in text.split()]
    tops, needed = {}, set()
    for name, (x1, y1, z1, x2, y2, z2) in enumerate(sorted(bricks, key=lambda b: b[2])):
        cells = [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
        level = max(tops.get(cell, (0, None))[0] for cell in cells)
        under = {tops[cell][1] for cell in cells if cell in tops and tops[cell][0] == level}
        if len(under) == 1:
            needed |= under
        tops.update({cell: (level + 1, name) for cell in cells})
    return len(bricks) - len(needed)


assert safe_bricks(EXAMPLE) == 2, "the example"
print(safe_bricks(open("input.txt").read()))
