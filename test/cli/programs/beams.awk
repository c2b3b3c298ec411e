# Day 16, part 1, for square grids. Its fault: it remembers tiles without the beam's heading.
function follow(r, c, dr, dc,    tile, swap) {
  for (; r >= 1 && r <= NR && c >= 1 && c <= NR && !((r, c) in lit); ) {
    lit[r, c] = 1
    count++
    tile = substr(rows[r], c, 1)
    if (tile == "/") { swap = dr; dr = -dc; dc = -swap }
    else if (tile == "\\") { swap = dr; dr = dc; dc = swap }
    else if (tile == "|" && dc) { follow(r - 1, c, -1, 0); dr = 1; dc = 0 }
    else if (tile == "-" && dr) { follow(r, c - 1, 0, -1); dr = 0; dc = 1 }
    r += dr
    c += dc
  }
}
{ rows[NR] = $0 }
END {
  follow(1, 1, 0, 1)
  print "energized", count, "of", NR * NR
}
