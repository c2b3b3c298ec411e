DATA = r"""
\..|.
.-...
\.../
..\..
.....
"""

rows = DATA.split()
print("Part 1:", sum(tile != "." for row in rows for tile in row))
