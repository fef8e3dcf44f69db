// The view of one pattern. Users' words go in through textContent and values, and never as markup.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The address of a view. Empty values are left out. */
function addressOf(state) {
  return "#" + new URLSearchParams(Object.entries(state).filter(([, value]) => value));
}

/** The lines of the infobox. One with a filter links to the patterns that share its value. */
function factsOf(pattern) {
  const range = (low, high) => (low === high ? low : `${low} to ${high}`);
  return [
    ["Also called", pattern.aliases.join(", ")],
    ["Kind", pattern.sort, "kind"],
    ["Period", pattern.ownPeriod, "period"],
    ["Speed", pattern.speed, "speed"],
    ["Lifespan", pattern.lifespan !== "0" && pattern.lifespan],
    ["Final period", !pattern.ownPeriod && pattern.period],
    ["Final population", pattern.fate === "stabilises" && pattern.population],
    ["Gliders", pattern.gliders],
    ["Population", range(pattern.minPopulation, pattern.maxPopulation) ?? pattern.cells],
    ["Box", pattern.width ? `${pattern.width} × ${pattern.height}` : pattern.size],
    ...(pattern.kind === "still" ? [] : [
      ["Mod", pattern.mod],
      ["Heat", pattern.heat],
      ["Volatility", pattern.volatility],
      ["Strict volatility", pattern.strictVolatility],
    ]),
    ["Rule", pattern.rule, "rule"],
    ["Rules", range(pattern.minRule, pattern.maxRule)],
    ["Isotropic rules", range(pattern.minIsotropicRule, pattern.maxIsotropicRule)],
    ["Apgcode", pattern.apgcode],
  ].filter(([, value]) => value);
}

/** The data of a pattern is a script of its own, which calls receivePattern. */
let receivePattern = () => {};

function loadData(pattern) {
  receivePattern = data => {
    if (pattern.data.includes(data.id)) {
      const lines = [["N", pattern.name], ["O", pattern.author], ...pattern.comments.map(comment => ["C", comment])];
      const words = lines.filter(([, text]) => text).map(([mark, text]) => `#${mark} ${text}\n`).join("");
      byId("rle").value = data.rle.replace(/^(#CXRLE.*\n)?/, place => place + words);
      URL.revokeObjectURL(byId("download").href);
      byId("download").href = URL.createObjectURL(new Blob([byId("rle").value], { type: "text/plain" }));
      byId("download").download = pattern.id.replace(/.*\//, "") + ".rle";
      const velocity = pattern.kind === "spaceship" ? [pattern.dx / pattern.period, pattern.dy / pattern.period] : [0, 0];
      player.load(data, velocity);
    }
  };
  const script = element("script", { src: pattern.data, onload: () => script.remove() });
  script.onerror = () => (byId("progress").textContent = "The folder patterns/ is not beside this page.");
  document.head.append(script);
}

function showPattern(pattern) {
  byId("name").textContent = pattern.title;
  byId("author").textContent = pattern.author;
  byId("story").textContent = pattern.story ?? "";
  byId("facts").replaceChildren(...factsOf(pattern).flatMap(([label, value, filter]) => [
    element("dt", {}, label),
    element("dd", {}, filter ? element("a", { href: addressOf({ [filter]: value }) }, value) : value),
  ]));
  byId("own-concerns").replaceChildren(...pattern.concerns.map(([, text]) => element("li", {}, text)));
  byId("files").replaceChildren(...pattern.files.map(file => element("li", {}, file)));
  const comments = [pattern.comments.join("\n"), ...pattern.otherComments].filter(Boolean);
  byId("comments").hidden = comments.length === 0;
  byId("comments").lastChild.textContent = comments.join("\n\n");
  byId("viewer").hidden = byId("source").hidden = !pattern.data;
  byId("rle").value = byId("copied").textContent = "";
  if (pattern.data) {
    loadData(pattern);
  }
}

byId("copy").addEventListener("click", () => {
  byId("rle").select();
  const copying = navigator.clipboard?.writeText(byId("rle").value) ?? Promise.reject();
  copying.then(() => "Copied.", () => "The text is selected, for you to copy.").then(outcome => (byId("copied").textContent = outcome));
});
