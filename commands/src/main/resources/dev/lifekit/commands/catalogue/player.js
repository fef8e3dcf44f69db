// Draws a Universe on the canvas, and runs it. The camera follows a spaceship, so that it does not leave the picture.

const byId = id => document.getElementById(id);

const player = {
  canvas: byId("canvas"),
  universe: null,
  timer: null,

  /** The velocity is in cells a generation. */
  load(data, velocity) {
    this.pause();
    Object.assign(this, { data, velocity, universe: data && new Universe(data) });
    const isShown = Boolean(this.universe?.cells);
    for (const control of byId("viewer").querySelectorAll("button, select")) {
      control.disabled = !isShown || (["play", "step", "reset", "pace"].includes(control.id) && !this.universe.canStep());
    }
    if (isShown) {
      this.fit();
    } else {
      this.universe = null;
      this.canvas.width = 0;
      byId("progress").textContent = data ? "This pattern is too large to show here." : "";
    }
  },

  fit() {
    const { left, right, top, bottom } = this.universe.bounds();
    const margin = 8;
    this.centre = [(left + right) / 2, (top + bottom) / 2];
    this.scale = Math.min(32, this.canvas.clientWidth / (1.1 * (right - left) + margin), this.canvas.clientHeight / (1.1 * (bottom - top) + margin));
    this.draw();
  },

  zoom(factor) {
    this.scale = Math.min(64, Math.max(1e-5, this.scale * factor));
    this.draw();
  },

  /** By pixels. */
  move(dx, dy) {
    this.centre = [this.centre[0] + dx / this.scale, this.centre[1] + dy / this.scale];
    this.draw();
  },

  /** Stops early rather than hold the page up. */
  step(generations) {
    const end = performance.now() + 40;
    for (let done = 0; done < generations && this.universe.canStep() && (done === 0 || performance.now() < end); done++) {
      this.universe.step();
      this.centre = this.centre.map((place, axis) => place + this.velocity[axis]);
    }
    this.draw();
  },

  play() {
    const pace = Number(byId("pace").value);
    this.step(Math.ceil(pace / 60));
    this.timer = setTimeout(() => (this.universe.canStep() ? this.play() : this.pause()), 1000 / Math.min(pace, 60));
    byId("play").textContent = "Pause";
  },

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    byId("play").textContent = "Play";
  },

  draw() {
    const { canvas, universe } = this;
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    const pen = canvas.getContext("2d");
    const colour = name => getComputedStyle(canvas).getPropertyValue(name);
    const side = this.scale * devicePixelRatio;
    const across = x => Math.round(canvas.width / 2 + (x - this.centre[0]) * side);
    const down = y => Math.round(canvas.height / 2 + (y - this.centre[1]) * side);
    const gap = this.scale >= 7 ? 1 : 0;

    pen.fillStyle = colour("--line");
    for (let x = Math.floor(this.centre[0] - canvas.width / side / 2); gap && across(x) < canvas.width; x++) {
      pen.fillRect(across(x), 0, gap, canvas.height);
    }
    for (let y = Math.floor(this.centre[1] - canvas.height / side / 2); gap && down(y) < canvas.height; y++) {
      pen.fillRect(0, down(y), canvas.width, gap);
    }
    if (universe.grid) {
      pen.strokeStyle = colour("--accent");
      pen.strokeRect(across(0), down(0), universe.grid.width * side, universe.grid.height * side);
    }
    pen.fillStyle = colour("--ink");
    for (const cell of universe.cells) {
      const [x, y] = [columnOf(cell), rowOf(cell)];
      pen.fillRect(across(x) + gap, down(y) + gap, Math.max(1, across(x + 1) - across(x) - gap), Math.max(1, down(y + 1) - down(y) - gap));
    }
    byId("progress").textContent = universe.tables
      ? `Generation ${universe.generation}, population ${universe.cells.length}`
      : "The player cannot run this rule or this grid.";
  },
};

for (const [id, action] of Object.entries({
  "play": () => (player.timer ? player.pause() : player.play()),
  "step": () => (player.pause(), player.step(1)),
  "reset": () => player.load(player.data, player.velocity),
  "zoom-in": () => player.zoom(1.5),
  "zoom-out": () => player.zoom(1 / 1.5),
  "fit": () => player.fit(),
})) {
  byId(id).addEventListener("click", action);
}

// A view opens with the focus on its heading, where the keys work too. The arrows then still scroll the page.
byId("pattern").addEventListener("keydown", event => {
  const button = { " ": "play", "Enter": "step", "+": "zoom-in", "=": "zoom-in", "-": "zoom-out" }[event.key];
  const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const isMeant = event.target === player.canvas ? button || direction : event.target === byId("name") && button;
  if (player.universe && isMeant && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    button ? byId(button).click() : player.move(40 * direction[0], 40 * direction[1]);
  }
});
player.canvas.addEventListener("pointermove", event => event.buttons === 1 && player.universe && player.move(-event.movementX, -event.movementY));
addEventListener("resize", () => player.universe && player.draw());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.universe && player.draw());
