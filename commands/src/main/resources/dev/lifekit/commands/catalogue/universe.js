// Steps any two-state rule on 3 x 3 blocks. Each live cell adds its bit to the block of each cell near it, and the rule's
// table says which blocks give life. A cell is one number, y times SPAN plus x, so that adding an offset moves it.

const SPAN = 2 ** 26;
const cellAt = (x, y) => y * SPAN + x;
const rowOf = cell => Math.round(cell / SPAN);
const columnOf = cell => cell - rowOf(cell) * SPAN;

/** For each bit of a block's number, where its cell lies from the block's centre. The highest is the north-west. */
const OFFSETS = Array.from({ length: 9 }, (_, bit) => cellAt(1 - (bit % 3), 1 - Math.floor(bit / 3)));

/** More cells than this would hold the page up. */
const MOST_CELLS = 500_000;

/** The cells of an RLE that are in any state but 0, or null if they are too many or too far apart. */
function cellsOf(rle, left, top) {
  const body = rle.replace(/^[#x].*\n/gm, line => (/^x\s*=|^#/.test(line) ? "" : line)).split("!")[0];
  const cells = [];
  let [x, y] = [0, 0];
  for (const [, digits, tag] of body.matchAll(/(\d*)([p-y]?[A-X]|[.bo$])/g)) {
    const count = Number(digits || 1);
    const isLive = !".b$".includes(tag);
    if (Math.max(x, y) + count > SPAN / 4 || (isLive && cells.length + count > MOST_CELLS)) {
      return null;
    }
    for (let i = 0; isLive && i < count; i++) {
      cells.push(cellAt(left + x + i, top + y));
    }
    [x, y] = tag === "$" ? [0, y + count] : [x + count, y];
  }
  return cells;
}

class Universe {
  /** On a grid, `seen` lists each place beyond an edge with the cell that shows there. */
  constructor({ rle, tables, grid }) {
    this.tables = tables;
    this.grid = grid;
    this.cells = cellsOf(rle, grid?.left ?? 0, grid?.top ?? 0);
    this.generation = 0;
    this.images = new Map();
    for (const [x, y, column, row] of grid?.seen ?? []) {
      const cell = cellAt(column, row);
      this.images.set(cell, [...(this.images.get(cell) ?? []), cellAt(x, y)]);
    }
  }

  canStep() {
    return Boolean(this.tables && this.cells) && this.cells.length <= MOST_CELLS;
  }

  has(cell) {
    const [x, y] = [columnOf(cell), rowOf(cell)];
    return !this.grid || (x >= 0 && x < this.grid.width && y >= 0 && y < this.grid.height);
  }

  step() {
    const blocks = new Map();
    const spread = cell => OFFSETS.forEach((offset, bit) => blocks.set(cell - offset, (blocks.get(cell - offset) ?? 0) | (1 << bit)));
    for (const cell of this.cells) {
      spread(cell);
      this.images.get(cell)?.forEach(spread);
    }
    const table = this.tables[this.generation++ % 2];
    this.cells = [];
    blocks.forEach((block, cell) => table[block] === "1" && this.has(cell) && this.cells.push(cell));
  }

  /** The grid, or else the box round the cells. */
  bounds() {
    const corners = this.grid ? [0, cellAt(this.grid.width - 1, this.grid.height - 1)] : this.cells.length ? this.cells : [0];
    const range = axis => corners.reduce(([low, high], cell) => [Math.min(low, axis(cell)), Math.max(high, axis(cell) + 1)], [Infinity, -Infinity]);
    const [[left, right], [top, bottom]] = [range(columnOf), range(rowOf)];
    return { left, right, top, bottom };
  }
}
