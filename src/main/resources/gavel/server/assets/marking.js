"use strict";

const marks = document.getElementById("marks");
const first = marks.querySelector("[name^=field-]");
first.focus({preventScroll: true});
if (first.tagName === "INPUT") first.select();

// In a text of several lines, only Ctrl+Enter saves.
marks.addEventListener("keydown", event => {
  if (event.key !== "Enter") return;
  const button = event.ctrlKey || event.metaKey ? "#save" : event.shiftKey && event.target.tagName === "INPUT" ? "[value=previous]" : null;
  if (button) {
    event.preventDefault();
    marks.requestSubmit(marks.querySelector(button));
  }
});

for (const source of document.querySelectorAll(".source")) {
  source.addEventListener("click", event => {
    const line = event.target.closest("[data-line]");
    if (!line || !getSelection().isCollapsed) return;
    document.querySelector(".chosen")?.classList.remove("chosen");
    line.classList.add("chosen");
    const {problem, file} = source.dataset;
    [...marks.elements.place.options].find(one => one.dataset.problem === problem && one.dataset.file === file).selected = true;
    marks.elements.line.value = line.dataset.line;
    marks.elements.remark.focus();
  });
}
