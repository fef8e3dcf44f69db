"""A right program with a dialect of its own. It wants a size line, and then rows of dots and stars."""
rows, columns = map(int, input("Size? ").split())
alive = {(r, c) for r in range(rows) for c, mark in enumerate(input()) if mark == "*"}


def lives(r, c):
    count = sum((r + dr, c + dc) in alive for dr in (-1, 0, 1) for dc in (-1, 0, 1))
    return count == 3 or (count == 4 and (r, c) in alive)


print("The next generation:")
for r in range(rows):
    print("".join("*" if lives(r, c) else "." for c in range(columns)))
