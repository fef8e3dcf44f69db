"""A reader of RLE with a common fault. docs/checking-a-parser.md has lifekit find it."""

import re


def parse(text):
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    rows = "".join(lines[1:]).split("!")[0]
    cells, x, y = set(), 0, 0
    for count, tag in re.findall(r"(\d*)([bo]|\$+)", rows):
        count = int(count or 1)
        if tag == "o":
            cells.update((x + i, y) for i in range(count))
        x, y = (x + count, y) if tag in "bo" else (0, y + count)
    return cells
