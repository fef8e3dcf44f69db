{ for (x = 1; x <= NF; x++) cell[NR, x] = $x; width = NF }
END {
  for (y = 1; y <= NR; y++) {
    for (x = 1; x <= width; x++) {
      n = 0
      for (i = 0; i < 9; i++) n += cell[y + int(i / 3) - 1, x + i % 3 - 1]
      printf "%d ", (n == 3 || (n == 4 && cell[y, x] == 1))
    }
    print ""
  }
}
