bricks = []
for line in open("input.txt"):
    a, b = line.split("~")
    bricks.append([int(n) for n in a.split(",") + b.split(",")])
bricks.sort(key=lambda brick: brick[2])

tops, rests_on, holds = {}, {}, {}
for i, (x1, y1, z1, x2, y2, z2) in enumerate(bricks):
    area = [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
    floor = max(tops.get(p, (0,))[0] for p in area)
    rests_on[i] = {tops[p][1] for p in area if p in tops and tops[p][0] == floor}
    for j in rests_on[i]:
        holds.setdefault(j, []).append(i)
    for p in area:
        tops[p] = (floor + z2 - z1 + 1, i)

print("Part 1:", sum(all(len(rests_on[j]) > 1 for j in holds.get(i, [])) for i in rests_on))

total = 0
for i in holds:
    fallen, queue = {i}, [i]
    while queue:
        for j in holds[queue.pop(0)]:
            if j not in fallen and rests_on[j] <= fallen:
                fallen.add(j)
                queue.append(j)
    total += len(fallen) - 1
print("Part 2:", total)
