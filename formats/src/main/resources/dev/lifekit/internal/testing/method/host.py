"""Makes a program of a user's function. The arguments: job, file, function, marks, generations and input."""

import ast
import inspect
import os
import sys
import traceback
import typing

job, file, name, marks, generations, input_file = sys.argv[1:]
CELLS = list(marks) or [0, 1]


def load():
    """Runs the file as a module. Exercises leave out the import of typing, so its names are given."""
    sys.path.insert(0, os.path.dirname(file))
    module = sys.modules["life"] = type(sys)("life")
    module.__dict__.update({each: getattr(typing, each) for each in typing.__all__}, __file__=file)
    with open(file, "rb") as source:
        exec(compile(ast.parse(source.read(), file), file, "exec"), module.__dict__)
    found = module
    for part in name.split("."):
        is_of_object = inspect.isclass(found) and inspect.isfunction(inspect.getattr_static(found, part))
        found = getattr(found() if is_of_object else found, part)
    return found


def required(function):
    return [each.name.lower() for each in inspect.signature(function).parameters.values() if each.default is each.empty]


def step(function, board):
    """The parameters are the board, and then perhaps its sizes or the next board."""
    rows, columns = len(board), len(board[0])
    names = required(function)[1:]
    if len(names) == 1:
        following = [[CELLS[0]] * columns for _ in board]
        result = function(board, following)
        return following if result is None else result
    is_width_first = bool(names) and any(word in names[0] for word in ("col", "width")) or names[:1] in (["w"], ["x"])
    result = function(board, *([columns, rows] if is_width_first else [rows, columns])[: len(names)])
    return board if result is None or isinstance(result, int) else result


def digit(cell):
    alive = ["O", "o", "*", "#", "X", "1"] if job == "read" and not marks else []
    if isinstance(cell, str) and alive:
        return "1" if cell in alive else "0"
    if cell not in CELLS:
        raise ValueError(f"expected {CELLS[0]!r} or {CELLS[1]!r} for a cell, found {cell!r}")
    return str(CELLS.index(cell))


def read(function):
    """The function takes the file's text, or its name if the parameter says so. It gives rows, or pairs of x and y."""
    takes_name = any(word in required(function)[0] for word in ("path", "file"))
    with open(input_file, encoding="utf-8", newline="") as text:
        cells = function(input_file if takes_name else text.read())
    if isinstance(cells, (set, frozenset)) or all(isinstance(each, tuple) for each in cells):
        return "#Life 1.06\n" + "".join(f"{x} {y}\n" for x, y in cells)
    live = [(x, y) for y, row in enumerate(cells) for x, cell in enumerate(row) if digit(cell) == "1"]
    return "#Life 1.06\n#D rows\n" + "".join(f"{x} {y}\n" for x, y in live)


def answer():
    function = load()
    if job == "read":
        return read(function)
    with open(input_file, encoding="utf-8") as rows:
        board = [[CELLS[int(cell)] for cell in row.strip()] for row in rows]
    if job == "write":
        return str(function(board))
    for _ in range(int(generations)):
        board = step(function, board)
    return "".join("".join(map(digit, row)) + "\n" for row in board)


# Whatever the function prints is no part of its answer.
output = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
try:
    output.write(answer())
    output.close()
except Exception as error:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename not in (__file__, ast.__file__)]
    sys.exit("".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(type(error), error)).rstrip())
