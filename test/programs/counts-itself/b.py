B = sorted(([*map(int, l.replace("~", ",").split(","))] for l in open(0)), key=lambda b: b[2])
top, on = {}, []
for i, (x, y, z, X, Y, Z) in enumerate(B):
    A = [(u, v) for u in range(x, X + 1) for v in range(y, Y + 1)]
    h = max(top.get(p, (0, -1))[0] for p in A)
    on.append({j for k, j in (top.get(p, (0, -1)) for p in A) if k == h})
    top |= {p: (h + Z - z + 1, i) for p in A}
a = b = 0
for i in range(len(B)):
    F = {i}
    for j, s in enumerate(on):
        if s <= F:
            F.add(j)
    a += len(F) == 1
    b += len(F)
print(a, b)
