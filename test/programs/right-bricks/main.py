import sys
from datetime import datetime

from pile import settle

lines = sys.stdin.read().split()
print(datetime.now().strftime("%H:%M:%S"), "settling", len(lines), "bricks")
rests_on = settle(lines)
vital = {min(below) for below in rests_on if len(below) == 1} - {-1}
print("vital bricks:", len(vital))
print(len(lines) - len(vital))

falls = []
for brick in vital:
    gone = {brick}
    for above in range(brick + 1, len(lines)):
        if rests_on[above] <= gone:
            gone.add(above)
    falls.append(len(gone) - 1)
print("longest chain:", max(falls))  # a real input always has one
print(sum(falls))
