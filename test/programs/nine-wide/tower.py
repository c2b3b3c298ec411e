import logging

logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
log = logging.getLogger("day22")

rows = [tuple(map(int, row.replace("~", ",").split(","))) for row in open("input.txt")]
log.info("read %d bricks", len(rows))
column = {}
needed = set()
for name, (x1, y1, z1, x2, y2, z2) in enumerate(sorted(rows, key=lambda row: row[2])):
    keys = [9 * x + y for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
    hits = [column[key] for key in keys if key in column]
    level = max((z for z, _ in hits), default=0)
    touching = {other for z, other in hits if z == level}
    if len(touching) == 1:
        needed |= touching
    for key in keys:
        column[key] = (level + z2 - z1 + 1, name)
log.info("result: %d", len(rows) - len(needed))
