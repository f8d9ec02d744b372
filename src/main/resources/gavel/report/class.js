"use strict";
const byId = id => document.getElementById(id);
const grid = byId("grid");
const box = grid.parentElement;
const search = byId("search");
const filter = byId("filter");
const headers = [...grid.tHead.rows[0].cells];
const FAILURES = ["WA", "TLE", "MLE", "OLE", "RE", "CE"];
const PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe"};
// Case, accents and punctuation do not count in a search.
const fold = text => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}\s]|ʼ|ʻ/gu, "").replace(/[øłđıßæœ]/g, letter => PLAIN_LETTERS[letter]);

// A note spans all of a problem's tests, so each row lists its cell for every column.
const rows = [...grid.tBodies[0].rows].map(element => ({
  element,
  cells: [...element.cells].flatMap(cell => Array(cell.colSpan).fill(cell)),
  tags: element.dataset.tags.split(" "),
  text: fold(element.dataset.names),
}));

// The address holds this, so that it survives a visit to a student's page.
const USUAL = {show: "all", find: "", sort: "by-name"};
let view = {};

function change(part) {
  const wanted = {...view, ...part};
  const unusual = Object.entries(wanted).filter(([key, value]) => value !== USUAL[key]);
  history.replaceState(history.state, "", "#" + new URLSearchParams(unusual));
  display(wanted);
}

function restore() {
  const kept = new URLSearchParams(location.hash.slice(1));
  display(Object.fromEntries(Object.keys(USUAL).map(key => [key, kept.get(key) ?? USUAL[key]])));
}

function display(wanted) {
  if (wanted.sort !== view.sort) {
    sort(wanted.sort);
  }
  view = {...wanted, show: choose(wanted.show)};
  search.value = view.find;
  const column = headers.findIndex(header => header.id === view.show);
  const words = view.find.split(/[\s,]+/).map(fold);
  for (const row of rows) {
    const kept = column < 0 ? row.tags.includes(view.show) : FAILURES.includes(row.cells[column].className);
    row.element.hidden = !kept || !words.every(word => row.text.includes(word));
  }
  byId("shown").textContent = rows.filter(row => !row.element.hidden).length + " of " + rows.length;
  byId("clear").hidden = view.show === USUAL.show && view.find === USUAL.find;
}

const buttonFor = value => [...document.querySelectorAll("[data-show]")].find(one => one.dataset.show === value);

// Returns the filter that is in force: a bar, a test or a mistake gets an option of its own.
function choose(value) {
  byId("chosen")?.remove();
  const button = buttonFor(value);
  if (button) {
    filter.add(Object.assign(new Option(button.dataset.words, value), {id: "chosen"}));
  }
  filter.value = [...filter.options].some(option => option.value === value) ? value : USUAL.show;
  return filter.value;
}

// The order is a heading's id, after a minus if it descends.
function sort(order) {
  const header = headers.find(one => one.id === order.replace(/^-/, "")) ?? headers[0];
  const sign = order.startsWith("-") ? -1 : 1;
  headers.forEach(other => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  if (view.sort !== undefined || order !== USUAL.sort) {
    const keyed = rows.map(row => [sortKey(row.cells[header.cellIndex], header), row.element]);
    keyed.sort(([a], [b]) => sign * ((a > b) - (a < b)));
    grid.tBodies[0].replaceChildren(...keyed.map(([, element]) => element));
  }
}

function sortKey(cell, header) {
  if (cell.dataset.order !== undefined) {
    return Number(cell.dataset.order);
  }
  if (!header.classList.contains("test")) {
    return cell.textContent;
  }
  // Failures come first, with equal outputs together.
  return FAILURES.includes(cell.className) ? "0" + cell.className + cell.title : "1" + cell.className;
}

function goToStudents() {
  byId("students").scrollIntoView();
  document.querySelector("#students h2").focus({preventScroll: true});
}

const cellsOf = element => rows.find(row => row.element === element)?.cells ?? headers;

function visit(cell) {
  const target = cell.querySelector("a, button") ?? cell;
  if (target === cell) {
    cell.tabIndex = -1;
  }
  target.focus();
}

function describe(cell) {
  const row = cell.parentElement;
  const header = headers[cellsOf(row).indexOf(cell)];
  const verdict = document.querySelector(`.legend [data-verdict="${cell.classList[0]}"]`)?.dataset.words;
  const what = verdict ? [header.title, verdict, cell.title] : cell.matches("th, .note") ? [cell.title] : [header.innerText, cell.textContent];
  byId("detail").className = "told";
  byId("detail").textContent = [row.querySelector("a").textContent, ...new Set(what)].filter(Boolean).join(" · ");
}

// A browser takes a cell to be in sight even when the headings, the names or the details cover it.
function uncover(cell) {
  const names = cell.cellIndex === 0 ? 0 : headers[0].offsetWidth;
  cell.style.scrollMargin = `${grid.tHead.offsetHeight}px 0 ${byId("detail").offsetHeight}px ${names}px`;
  cell.scrollIntoView({block: "nearest", inline: "nearest"});
}

// After Back or a reload, a browser puts back how far the page was scrolled, but none of this.
const folds = [...document.querySelectorAll("details")];

function keepPlace() {
  history.replaceState({
    open: folds.map(one => one.open),
    student: document.activeElement.closest("#grid tbody tr")?.querySelector("a").href,
    button: document.activeElement.dataset.show,
    left: box.scrollLeft,
    top: box.scrollTop,
  }, "");
}

function arrive() {
  restore();
  const place = history.state;
  if (!place) {
    return;
  }
  folds.forEach((one, index) => one.open = place.open[index] ?? one.open);
  [...grid.querySelectorAll("a")].find(link => link.href === place.student)?.focus({preventScroll: true});
  buttonFor(place.button)?.focus({preventScroll: true});
  box.scrollTo(place.left, place.top);
}

function step(event) {
  const cell = event.target.closest("th, td");
  if (!cell || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const shown = [...grid.rows].filter(row => !row.hidden);
  const beside = offset => {
    const row = shown[shown.indexOf(cell.parentElement) + offset];
    return row && cellsOf(row)[cellsOf(cell.parentElement).indexOf(cell)];
  };
  const cells = [...cell.parentElement.cells].filter(one => one.offsetWidth);
  const next = {
    ArrowLeft: () => cells[cells.indexOf(cell) - 1],
    ArrowRight: () => cells[cells.indexOf(cell) + 1],
    ArrowUp: () => beside(-1),
    ArrowDown: () => beside(1),
  }[event.key]?.();
  if (next) {
    event.preventDefault();
    visit(next);
  }
}

headers.forEach(header => header.addEventListener("click", () => change({sort: view.sort === header.id ? "-" + header.id : header.id})));
document.querySelectorAll("[data-show]").forEach(button => button.addEventListener("click", () => {
  keepPlace();
  history.pushState(null, "");
  change({show: button.dataset.show, find: ""});
  goToStudents();
}));
search.addEventListener("input", () => change({find: search.value}));
filter.addEventListener("change", () => change({show: filter.value}));
byId("clear").addEventListener("click", () => {
  change({show: USUAL.show, find: USUAL.find});
  search.focus();
});
byId("skip").addEventListener("click", goToStudents);
grid.addEventListener("keydown", step);
grid.tBodies[0].addEventListener("click", event => {
  const cell = event.target.closest("th, td");
  if (cell && !event.target.closest("a")) {
    visit(cell);
    describe(cell);
  }
});
// A browser puts back what was in the boxes only after the page has loaded.
addEventListener("pageshow", () => setTimeout(restore));
addEventListener("popstate", arrive);
arrive();
grid.tBodies[0].addEventListener("focusin", event => {
  const cell = event.target.closest("th, td");
  // Only for the keyboard: both can move the page, and a link with it from under a finger.
  if (event.target.matches(":focus-visible")) {
    describe(cell);
    uncover(cell);
  }
});
// Phones do not always send beforeunload, so a click on a link keeps the place too.
addEventListener("click", event => event.target.closest("a") && keepPlace());
addEventListener("beforeunload", keepPlace);
