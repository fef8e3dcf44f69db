"""A wrong program. It forgets that an index of -1 means the last item."""
import sys

board = [[int(cell) for cell in line] for line in sys.stdin.read().split()]
rows, columns = len(board), len(board[0])


def cell(r, c):
    return board[r][c] if r < rows and c < columns else 0


for r in range(rows):
    counts = [sum(cell(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)) for c in range(columns)]
    print("".join("1" if count == 3 or (count == 4 and alive) else "0" for count, alive in zip(counts, board[r])))
