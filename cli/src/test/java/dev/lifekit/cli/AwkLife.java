package dev.lifekit.cli;

/** Small Life programs for tests that need a real process. */
final class AwkLife {
    /** One generation on rows of 0 and 1, with dead edges. */
    static final String RIGHT = """
            { w = length($0); for (x = 1; x <= w; x++) a[x, NR] = substr($0, x, 1) + 0 }
            END {
              for (y = 1; y <= NR; y++) {
                for (x = 1; x <= w; x++) {
                  n = -a[x, y]
                  for (i = 0; i < 9; i++) n += a[x + i % 3 - 1, y + int(i / 3) - 1]
                  printf "%d", n == 3 || (n == 2 && a[x, y])
                }
                print ""
              }
            }""";

    /** It never counts a neighbour in the first row. */
    static final String EDGE_SLIP = RIGHT.replace("n = -a[x, y]", "n = y > 1 ? -a[x, y] : 0")
            .replace("n += a[", "if (y + int(i / 3) > 2) n += a[");

    private AwkLife() {}
}
