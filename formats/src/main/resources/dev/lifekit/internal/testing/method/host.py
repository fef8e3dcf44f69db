"""Makes a program of a user's function.

The way in which the function takes its cells or its file is found once, by a run whose way is "?" and whose input is a probe.
That run prints the way's number, "board" or "plane", and the way in words. Or it prints "refused" and the reason.
"""

import ast
import inspect
import io
import os
import re
import sys
import traceback
import typing

job, file, name, marks, tidy_file, way, generations, input_file = sys.argv[1:]
SCRATCH = input_file + ".tmp"

PAIRS = "pairs"
SPELLINGS = [list(marks)] if marks else [[0, 1], *([dead, alive] for dead in ". -" for alive in "*#OXo"), ["0", "1"], PAIRS]
SOURCES = ["text", "name", "lines", "stream"]
WAYS = [(source, is_row_first) for source in SOURCES for is_row_first in (False, True)] if job == "read" else SPELLINGS

ROLES = {
    "rows": r".*rows?|.*height|h|m|y",
    "columns": r".*col(umn)?s?|.*width|w|x",
    "once": r".*(gen(eration)?s?|steps|turns|iterations|ticks|times)",
    "path": r".*(file_?name|path)|fname",
    "stream": r"f|fp|file|stream|writer",
    "next": r"(new|next|out|dest|dst|target|future|te?mp|buf).*",
}


class Refused(Exception):
    """The code cannot be called for certain, which is no fault of its own."""


def load():
    """Runs the file as a module. After its last definition comes the script, of which only the assignments are tried."""
    sys.path.insert(0, os.path.dirname(file))
    module = sys.modules["life"] = type(sys)("life")
    # Exercises leave out the import of typing.
    module.__dict__.update({each: getattr(typing, each) for each in typing.__all__}, __file__=file)
    with open(file, "rb") as source:
        body = ast.parse(source.read(), file).body
    end = max((i + 1 for i, each in enumerate(body) if isinstance(each, (ast.FunctionDef, ast.ClassDef))), default=len(body))

    def run(statements):
        exec(compile(ast.Module(statements, []), file, "exec"), module.__dict__)

    try:
        run(body[:end])
    except EOFError:
        raise Refused('the file asks for input as it is loaded; move that under if __name__ == "__main__"') from None
    for statement in body[end:]:
        try:
            run([statement] if isinstance(statement, (ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom)) else [])
        except Exception:
            pass
    return module


def roles_of(function):
    """What each required parameter is given follows from its name. The one whose name says nothing is the board."""
    names = [each.name for each in inspect.signature(function).parameters.values() if each.default is each.empty and each.kind < each.VAR_POSITIONAL]
    roles = [next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, each.lower())), "board") for each in names]
    roles = ["columns" if each == "n" and "m" in names else role for each, role in zip(names, roles)]
    if roles.count("board") > 1:
        raise Refused(f"cannot tell what to give for {', '.join(names)}; name a function that takes just a board")
    return ["board"] if len(roles) == 1 and roles[0] in ("rows", "next") else roles


def is_rows(value):
    return isinstance(value, list) and bool(value) and all(isinstance(row, list) for row in value)


class Code:
    """The function or the method, and the object that it belongs to, for one board."""

    def __init__(self, module, board, dead):
        sizes = (len(board), len(board[0])) if is_rows(board) else (0, 0)
        self.values = {"board": board, "rows": sizes[0], "columns": sizes[1], "once": 1, "path": SCRATCH}
        self.dead, self.holder, self.function = dead, None, module
        for part in name.split("."):
            if inspect.isclass(self.function) and inspect.isfunction(inspect.getattr_static(self.function, part)):
                self.function = self.holder = self.function(*self.arguments(roles_of(self.function)))
            self.function = getattr(self.function, part)
        self.roles = ["board"] if job == "read" else roles_of(self.function)
        self.attribute = None if "board" in self.roles else self.put(board)

    def arguments(self, roles):
        self.values["next"] = [[self.dead] * self.values["columns"] for _ in range(self.values["rows"])]
        self.values["stream"] = io.StringIO()
        return [self.values[role] for role in roles]

    def put(self, board):
        """A method that takes no board works on the one attribute that holds it, or that has its sizes."""
        fields = vars(self.holder) if self.holder is not None else {}
        fitting = [key for key, value in fields.items() if value == board] or [
            key for key, value in fields.items() if is_rows(value) and is_rows(board) and (len(value), len(value[0])) == (len(board), len(board[0]))
        ]
        fitting = [key for key in fitting if not re.fullmatch(ROLES["next"], key.strip("_"))]
        if len(fitting) != 1:
            raise Refused(f"{name} takes no board, and has no object that holds just one; name a function that takes a board")
        if fields[fitting[0]] != board:
            setattr(self.holder, fitting[0], board)
        return fitting[0]

    def step(self):
        result = self.function(*self.arguments(self.roles))
        if isinstance(result, tuple) and len(result) == 2 and isinstance(result[1], int):
            result = result[0]
        if result is None or isinstance(result, int) or result is self.holder:
            result = getattr(self.holder, self.attribute) if self.attribute else self.values["next" if "next" in self.roles else "board"]
        elif self.attribute and getattr(self.holder, self.attribute) != result:
            setattr(self.holder, self.attribute, result)
        self.values["board"] = result
        return result

    def write(self):
        text = self.function(*self.arguments(self.roles))
        if "path" in self.roles:
            with open(SCRATCH, encoding="utf-8", newline="") as written:
                return written.read()
        return self.values["stream"].getvalue() if "stream" in self.roles else "".join(line + "\n" for line in text) if isinstance(text, list) else str(text)


def places(rows, is_alive):
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if is_alive(cell)}


def listed(cells, remark=""):
    return "#Life 1.06\n" + remark + "".join(f"{x} {y}\n" for x, y in cells)


def digit(cell, spelling):
    if cell not in spelling:
        raise ValueError(f"expected {spelling[0]!r} or {spelling[1]!r} for a cell, found {cell!r}")
    return str(spelling.index(cell))


def step_or_write(module, spelling, text, steps):
    if spelling != PAIRS:
        board = [[spelling[int(cell)] for cell in row] for row in text.split()]
    elif text.startswith("#"):
        board = {tuple(map(int, line.split())) for line in text.splitlines() if not line.startswith("#")}
    else:
        board = places(text.split(), "1".__eq__)
    code = Code(module, board, spelling[0])
    if job == "write":
        return code.write()
    for _ in range(steps):
        board = code.step()
    return listed(board) if spelling == PAIRS else "".join("".join(digit(cell, spelling) for cell in row) + "\n" for row in board)


def read(module, source, is_row_first, path):
    """The cells that the function gives, and whether they were pairs, which have a place of their own."""
    with open(path, encoding="utf-8", newline="" if source == "text" else None) as stream:
        given = path if source == "name" else stream if source == "stream" else stream.read() if source == "text" else list(stream)
        cells = list(Code(module, None, 0).function(given))
    if all(isinstance(each, tuple) for each in cells):
        return {pair[::-1] if is_row_first else pair for pair in cells}, True
    alive = marks[1:] or "Oo*#X1"
    return places(cells, lambda cell: cell in alive if isinstance(cell, str) else digit(cell, [0, 1]) == "1"), False


def makes_sense(module, candidate, probe):
    """A reader must give the cells of the plainest file. Other code must give something that depends on the cells."""
    try:
        if job == "read":
            with open(SCRATCH, "w", encoding="utf-8") as plainest:
                plainest.write(tidy_file)
            cells = read(module, *candidate, SCRATCH)[0]
            left, top = map(min, zip(*cells))
            return {(x - left, y - top) for x, y in cells} == places(probe.split(), "1".__eq__)
        return step_or_write(module, candidate, probe, 1) not in (probe, step_or_write(module, candidate, probe.replace("1", "0", probe.count("1") - 1), 1))
    except Refused:
        if candidate == WAYS[0]:
            raise
    except Exception:
        pass
    return False


def wire(probe):
    """Code that makes sense of no way is judged in the most usual."""
    try:
        module = load()
        usual = WAYS[0]
        if job == "read" and re.search("path|file|name", str(inspect.signature(Code(module, None, 0).function))):
            usual = ("name", False)
        found = next((each for each in [usual, *WAYS] if makes_sense(module, each, probe)), usual)
    except Refused as reason:
        return f"refused\n{reason}"
    if job == "read":
        words = f"given the file's {found[0]}" + (", pairs by row and column" if found[1] else "")
    else:
        words = "cells as a set of (x, y)" if found == PAIRS else "" if found == [0, 1] else f'cells as "{"".join(found)}"'
    return f"{WAYS.index(found)}\n{'plane' if found == PAIRS and job == 'step' else 'board'}\n{words}"


def answer():
    if job == "read" and way != "?":
        cells, are_pairs = read(load(), *WAYS[int(way)], input_file)
        return listed(cells, "" if are_pairs else "#D rows\n")
    with open(input_file, encoding="utf-8") as source:
        text = source.read()
    return wire(text) if way == "?" else step_or_write(load(), WAYS[int(way)], text, int(generations))


# Whatever the function prints is no part of its answer.
output = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
try:
    output.write(answer())
    output.close()
except Exception as error:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename not in (__file__, ast.__file__)]
    sys.exit("".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(type(error), error)).rstrip())
