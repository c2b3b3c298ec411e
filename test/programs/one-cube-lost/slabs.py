from dataclasses import dataclass, field


@dataclass
class Slab:
    cubes: list
    below: set = field(default_factory=set)


def parse(line):
    (x1, y1, z1), (x2, y2, z2) = (map(int, end.split(",")) for end in line.split("~"))
    if x1 != x2:
        return Slab([(x, y1, z1) for x in range(x1, x2 + 1)])
    if y1 != y2:
        return Slab([(x1, y, z1) for y in range(y1, y2 + 1)])
    if z1 != z2:
        return Slab([(x1, y1, z) for z in range(z1, z2 + 1)])
    return Slab([])


slabs = [parse(line) for line in open("input.txt").read().split()]
slabs.sort(key=lambda slab: min((z for _, _, z in slab.cubes), default=0))
space = {}
for number, slab in enumerate(slabs):
    while slab.cubes and not slab.below and slab.cubes[0][2] > 1:
        lower = [(x, y, z - 1) for x, y, z in slab.cubes]
        slab.below = {space[cube] for cube in lower if cube in space}
        if not slab.below:
            slab.cubes = lower
    space.update(dict.fromkeys(slab.cubes, number))

safe = [n for n in range(len(slabs)) if all(slab.below != {n} for slab in slabs)]
print(f"{len(safe)} of {len(slabs)} bricks can be disintegrated")
