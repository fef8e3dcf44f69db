// The list, the concerns, and the address. All that is shown follows from the address, so links, reloading and Back just work.

const CARDS_AT_A_TIME = 60;
const SITE_TITLE = document.title;
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

const patterns = JSON.parse(byId("patterns").textContent);
for (const pattern of patterns) {
  pattern.title = pattern.name || pattern.id.replace(/.*\//, "");
  pattern.sort = pattern.kind === "still" ? "still life" : pattern.kind ?? pattern.fate;
  pattern.synthesis = pattern.gliders && "synthesis";
  // The period that its ash ends in is not a pattern's own.
  pattern.ownPeriod = pattern.fate === "stabilises" ? "" : pattern.period ?? "";
}
patterns.sort((a, b) => collator.compare(a.title, b.title));

/** The values that a pattern has for each filter. */
const FILTERS = {
  kind: pattern => [pattern.sort, pattern.synthesis],
  period: pattern => [pattern.ownPeriod],
  speed: pattern => [pattern.speed],
  rule: pattern => [pattern.rule],
  concern: pattern => [...new Set(pattern.concerns.map(([kind]) => kind))],
};

const ORDERS = {
  period: pattern => Number(pattern.ownPeriod || Number.MAX_VALUE),
  fewest: pattern => Number(pattern.cells ?? Number.MAX_VALUE),
  most: pattern => -Number(pattern.cells ?? 0),
};

const currentState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const linkTo = (pattern, className, ...children) => element("a", { className, href: addressOf({ pattern: pattern.id }) }, ...children);

function cardOf(pattern) {
  const sort = pattern.gliders ? `${pattern.gliders}-glider synthesis` : pattern.sort;
  const summary = [sort, pattern.kind !== "still" && pattern.ownPeriod && "period " + pattern.ownPeriod, pattern.speed];
  const picture = pattern.picture ? element("img", { src: pattern.picture, alt: "", loading: "lazy" }) : "";
  return element("li", {}, linkTo(pattern, "card",
    element("span", { className: "picture" }, picture),
    element("strong", {}, pattern.title),
    element("span", {}, summary.filter(Boolean).join(", ")),
    element("span", { className: "quiet" }, pattern.author),
    pattern.concerns.length ? element("span", { className: "flag" }, "Needs attention") : ""));
}

/** Each filter offers the values that the others leave, with their counts. */
function showList(state) {
  const found = search(patterns, state.q ?? "");
  const passes = (pattern, except) =>
    Object.entries(FILTERS).every(([name, valuesOf]) => name === except || !state[name] || valuesOf(pattern).includes(state[name]));
  for (const [name, valuesOf] of Object.entries(FILTERS)) {
    const counts = new Map(state[name] ? [[state[name], 0]] : []);
    found.filter(pattern => passes(pattern, name)).flatMap(valuesOf).filter(Boolean).forEach(value => counts.set(value, (counts.get(value) ?? 0) + 1));
    const options = [...counts.keys()].sort(collator.compare).map(value => new Option(`${value} (${counts.get(value)})`, value));
    byId(name).replaceChildren(new Option("Any", ""), ...options);
  }
  for (const control of byId("filters").elements) {
    if (control.value !== (state[control.id] ?? "")) {
      control.value = state[control.id] ?? "";
    }
  }

  const matches = found.filter(pattern => passes(pattern));
  if (Object.hasOwn(ORDERS, state.order)) {
    matches.sort((a, b) => ORDERS[state.order](a) - ORDERS[state.order](b));
  }
  const shown = Number(state.shown) || CARDS_AT_A_TIME;
  byId("cards").replaceChildren(...matches.slice(0, shown).map(cardOf));
  byId("more").hidden = matches.length <= shown;
  byId("clear").hidden = matches.length === patterns.length;
  byId("count").textContent = (state.pattern ? `There is no pattern "${state.pattern}" here. ` : "")
    + (matches.length === 0 ? "No pattern matches." : matches.length === 1 ? "1 pattern" : `${matches.length} patterns`);
}

/** For each kind of concern, each of its texts with the patterns that it is about. */
const concerns = new Map();
for (const pattern of patterns) {
  for (const [kind, text] of pattern.concerns) {
    const texts = concerns.get(kind) ?? concerns.set(kind, new Map()).get(kind);
    texts.set(text, [...(texts.get(text) ?? []), pattern]);
  }
}

function showConcerns() {
  const item = ([text, about]) => element("li", {}, ...about.map(pattern => linkTo(pattern, "", pattern.title)), element("p", {}, text));
  byId("concerns").replaceChildren(
    element("h1", { tabIndex: -1 }, concerns.size ? "What needs attention" : "No file needs attention"),
    ...[...concerns].flatMap(([kind, texts]) => [
      element("h2", {}, `${kind[0].toUpperCase()}${kind.slice(1)} (${texts.size})`),
      element("ul", { className: "concerns" }, ...[...texts].map(item)),
    ]));
}

/** The list or the concerns as they were last left, so that coming back finds the same place. */
let left = { address: "#", scroll: 0, link: "" };

function show() {
  const state = currentState();
  const pattern = patterns.find(each => each.id === state.pattern);
  const view = pattern ? "pattern" : state.view === "concerns" ? "concerns" : "list";
  const isNewView = byId(view).hidden;
  document.querySelectorAll("main").forEach(main => (main.hidden = main.id !== view));
  document.title = pattern ? `${pattern.title} – ${SITE_TITLE}` : SITE_TITLE;
  player.load(null);
  byId("back").href = left.address;
  ({ pattern: () => showPattern(pattern), concerns: showConcerns, list: () => showList(state) })[view]();

  if (!pattern && isNewView && left.link && left.address === addressOf(state)) {
    [...byId(view).querySelectorAll("a")].find(link => link.hash === left.link)?.focus({ preventScroll: true });
    scrollTo(0, left.scroll);
  } else if (pattern || isNewView) {
    byId(view).querySelector("h1[tabindex]")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** Typing on in one search is one step of the history, and so is showing more of one list. */
function go(state, replaces) {
  history[replaces ? "replaceState" : "pushState"](null, "", addressOf(state));
  show();
}

byId("filters").addEventListener("submit", event => event.preventDefault());
byId("filters").addEventListener("input", event => {
  const state = Object.fromEntries([...byId("filters").elements].map(control => [control.id, control.value]));
  go(state, event.target.id === "q" && Boolean(currentState().q));
});
byId("more").addEventListener("click", () => {
  const shown = byId("cards").children.length;
  go({ ...currentState(), shown: shown + 2 * CARDS_AT_A_TIME }, true);
  byId("cards").children[shown].firstChild.focus({ preventScroll: true });
});
addEventListener("click", event => {
  const link = event.target.closest("#cards a, #concerns a");
  left = link ? { address: addressOf(currentState()), scroll: scrollY, link: link.hash } : left;
});
addEventListener("keydown", event => {
  if (event.key === "/" && !byId("list").hidden && event.target !== byId("q")) {
    event.preventDefault();
    byId("q").focus();
  }
});
addEventListener("hashchange", show);

history.scrollRestoration = "manual";
const concernCount = [...concerns.values()].reduce((sum, texts) => sum + texts.size, 0);
byId("to-concerns").textContent = concernCount === 1 ? "1 concern" : `${concernCount || "No"} concerns`;
show();
