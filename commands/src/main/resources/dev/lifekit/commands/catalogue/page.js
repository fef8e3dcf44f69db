"use strict";

// Only one page of rows is in the document at a time, which keeps a large collection quick.
// Users' words go in through textContent and attributes, never as markup.
const ROWS_ON_A_PAGE = 100;

const byId = id => document.getElementById(id);
const entries = JSON.parse(byId("entries").textContent);
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** What each column sorts by, if that is not just its text. */
const sortKeys = {
  name: entry => entry.name || entry.file,
  size: entry => entry.size.split(" x ").reduce((area, side) => area * side, 1),
  population: entry => Number(entry.population),
  fate: entry => entry.fate + " " + entry.story,
};

let matches = entries;
let first = 0;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function cell(className, ...children) {
  const td = element("td", className, "");
  td.append(...children);
  return td;
}

function row(entry) {
  const picture = Object.assign(document.createElement("img"), { loading: "lazy", alt: "" });
  const code = Object.assign(element("div", "", entry.apgcode), { title: entry.apgcode });
  const concerns = entry.concerns.map(text => element("small", "concern", text));
  const tr = document.createElement("tr");
  tr.append(
    cell("picture", entry.picture && Object.assign(picture, { src: entry.picture })),
    cell("name", element("strong", "", entry.name), element("small", "file", entry.file), ...concerns),
    ...["author", "rule", "size", "population"].map(key => cell(key, entry[key])),
    cell("fate", entry.fate, element("small", "", entry.story)),
    cell("apgcode", code));
  return tr;
}

function showPage(start) {
  first = start;
  const page = matches.slice(first, first + ROWS_ON_A_PAGE);
  byId("rows").replaceChildren(...page.map(row));
  byId("count").textContent = page.length ? `${first + 1} to ${first + page.length} of ${matches.length}` : "No pattern matches";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + page.length >= matches.length;
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const allows = (key, entry) => ["", entry[key]].includes(byId(key).value);
  matches = entries.filter(entry => words.every(word => entry.words.includes(word))
    && allows("fate", entry) && allows("rule", entry)
    && (entry.concerns.length > 0 || !byId("flagged").checked));
  showPage(0);
}

/** A second click turns the order round. Blanks come last either way. */
function sortBy(header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const key = sortKeys[header.dataset.key] || (entry => entry[header.dataset.key]);
  const compare = (a, b) => (a === "") - (b === "") || sign * (typeof a === "number" ? a - b : collator.compare(a, b));
  entries.forEach(entry => { entry.sortKey = key(entry); });
  entries.sort((a, b) => compare(a.sortKey, b.sortKey));
  document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  filter();
}

function turnPage(direction) {
  showPage(first + direction * ROWS_ON_A_PAGE);
  window.scrollTo(0, 0);
}

for (const entry of entries) {
  entry.words = [entry.name, entry.file, entry.author, entry.rule, entry.fate, entry.story, entry.apgcode].join("\n").toLowerCase();
}
for (const key of ["fate", "rule"]) {
  const values = new Set(entries.map(entry => entry[key]).filter(value => value !== ""));
  byId(key).append(...[...values].sort(collator.compare).map(value => new Option(value, value)));
}
for (const id of ["search", "fate", "rule", "flagged"]) {
  byId(id).addEventListener("input", filter);
}
for (const header of document.querySelectorAll("[data-key]")) {
  header.addEventListener("click", () => sortBy(header));
}
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
filter();
