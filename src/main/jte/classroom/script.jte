<script>
@raw
"use strict";
const grid = document.getElementById("grid");
const search = document.getElementById("search");
const filter = document.getElementById("filter");
const headers = [...grid.tHead.rows[0].cells];
const fold = text => text.normalize("NFKC").toLowerCase();

// A note spans all of a problem's tests, so each row lists its cell for every column.
const rows = [...grid.tBodies[0].rows].map(element => ({
  element,
  cells: [...element.cells].flatMap(cell => Array(cell.colSpan).fill(cell)),
  tags: element.dataset.tags.split(" "),
  text: fold(element.cells[0].textContent + " " + element.dataset.id),
}));

const FAILURES = ["WA", "TLE", "MLE", "OLE", "RE", "CE"];

function applyFilter() {
  const column = headers.findIndex(header => header.id === filter.value);
  const wanted = fold(search.value.trim());
  let shown = 0;
  for (const row of rows) {
    const kept = column < 0 ? row.tags.includes(filter.value) : FAILURES.includes(row.cells[column].className);
    row.element.hidden = !kept || !row.text.includes(wanted);
    shown += row.element.hidden ? 0 : 1;
  }
  document.getElementById("shown").textContent = shown + " of " + rows.length;
}

function sortKey(cell, isTest) {
  if (cell.dataset.order !== undefined) {
    return Number(cell.dataset.order);
  }
  if (!isTest) {
    return cell.textContent;
  }
  // Failures come first, with equal outputs together.
  return FAILURES.includes(cell.className) ? "0" + cell.className + cell.title : "1" + cell.className;
}

function sortBy(header) {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  headers.forEach(other => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const isTest = header.classList.contains("test");
  const keyed = rows.map(row => [sortKey(row.cells[header.cellIndex], isTest), row.element]);
  keyed.sort(([a], [b]) => sign * ((a > b) - (a < b)));
  grid.tBodies[0].replaceChildren(...keyed.map(([, element]) => element));
}

function show(button) {
  document.getElementById("chosen")?.remove();
  const option = new Option(button.dataset.words, button.dataset.show, false, true);
  option.id = "chosen";
  filter.add(option);
  search.value = "";
  applyFilter();
  document.getElementById("students").scrollIntoView();
}

headers.forEach(header => header.addEventListener("click", () => sortBy(header)));
document.querySelectorAll("[data-show]").forEach(button => button.addEventListener("click", () => show(button)));
search.addEventListener("input", applyFilter);
filter.addEventListener("change", applyFilter);
applyFilter();
@endraw
</script>
