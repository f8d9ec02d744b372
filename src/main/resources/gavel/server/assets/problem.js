"use strict";

const MODES = {
  java: "text/x-java", c: "text/x-csrc", cpp: "text/x-c++src", kotlin: "text/x-kotlin",
  python: "python", javascript: "javascript", go: "go", rust: "rust",
};
const form = document.getElementById("editor");
const fileName = form.elements.name;
const language = document.getElementById("language");
const saved = document.getElementById("saved");
const editor = CodeMirror.fromTextArea(form.elements.source, {
  theme: "gavel", lineNumbers: true, indentUnit: 4, inputStyle: "contenteditable", screenReaderLabel: "Your program",
  extraKeys: {Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"), "Shift-Tab": "indentLess"},
});
editor.getInputField().setAttribute("role", "textbox");
editor.getInputField().setAttribute("aria-multiline", "true");

// After Esc, Tab is the browser's again, so that the keyboard is never trapped.
let lastKey = "";
editor.on("keydown", (_, event) => {
  event.codemirrorIgnore = event.key === "Tab" && lastKey === "Escape";
  if (event.key !== "Shift") lastKey = event.key;
});

const extensionsOf = option => option.dataset.extensions.split(" ");
function followName() {
  const option = [...language.options].find(one => extensionsOf(one).includes(fileName.value.split(".").pop()));
  if (option) language.value = option.value;
  editor.setOption("mode", MODES[language.value] ?? null);
}
fileName.addEventListener("input", followName);
language.addEventListener("change", () => {
  fileName.value = fileName.value.replace(/\.[^.]*$/, "") + "." + extensionsOf(language.selectedOptions[0])[0];
  followName();
  saveSoon();
});
followName();

function post(action, more = {}) {
  editor.save();
  const body = new FormData(form);
  Object.entries(more).forEach(([name, value]) => body.set(name, value));
  return fetch(`${form.dataset.problem}/${action}`, {method: "POST", body, keepalive: editor.getValue().length < 15000 && !more.input});
}

// Until the server has it, the text is also kept in this browser.
const unsavedKey = `${form.dataset.user} ${form.dataset.problem}`;
const clash = document.getElementById("clash");
let version = form.dataset.version;
let timer = null;
let isSaving = false;
const typed = () => JSON.stringify({name: fileName.value, source: editor.getValue(), version});

async function save() {
  clearTimeout(timer);
  timer = null;
  if (isSaving) return saveSoon();
  isSaving = true;
  const sent = typed();
  const response = await post("draft", {version}).catch(() => null);
  isSaving = false;
  clash.hidden = response?.status !== 409;
  saved.textContent = response?.ok ? "Your draft is saved." : "Your draft is not saved on the server. It is kept in this browser; reload the page to try again.";
  if (response?.ok) {
    const hasChanged = sent !== typed();
    version = response.headers.get("ETag").match(/"(.*)"/)[1];
    if (hasChanged) saveSoon();
    else localStorage.removeItem(unsavedKey);
  } else if (!response || response.status >= 500) timer ??= setTimeout(save, 5000);
}
function saveSoon() {
  saved.textContent = "";
  timer ??= setTimeout(save, 800);
  localStorage.setItem(unsavedKey, typed());
}
const unsaved = JSON.parse(localStorage.getItem(unsavedKey));
if (unsaved) {
  editor.setValue(unsaved.source);
  fileName.value = unsaved.name;
  version = unsaved.version;
  followName();
  save();
}
document.getElementById("keep").addEventListener("click", () => {
  version = "";
  save();
});
document.getElementById("drop").addEventListener("click", () => {
  localStorage.removeItem(unsavedKey);
  timer = null;
  location.reload();
});
editor.on("change", saveSoon);
fileName.addEventListener("input", saveSoon);
form.addEventListener("submit", () => timer && save());
document.addEventListener("visibilitychange", () => timer && save());

// Enter in the file's name must not hand in.
fileName.addEventListener("keydown", event => event.key === "Enter" && event.preventDefault());

function block(title, text) {
  const figure = document.createElement("figure");
  figure.append(Object.assign(document.createElement("figcaption"), {textContent: title}),
    Object.assign(document.createElement("pre"), {textContent: text, tabIndex: 0}));
  return figure;
}

let latestRun = 0;
document.getElementById("run")?.addEventListener("click", async () => {
  const outcome = document.getElementById("outcome");
  const thisRun = ++latestRun;
  outcome.textContent = "Running…";
  let answer = await post("runs", {input: document.getElementById("input").value})
    .then(response => response.json()).catch(() => ({error: "the server cannot be reached, or you are signed out; reload the page"}));
  if (answer.id) answer = await poll(`/runs/${answer.id}`, run => "output" in run, 1000);
  if (thisRun !== latestRun) return;
  const remarks = answer.error ?? answer.remarks;
  outcome.replaceChildren(...(answer.output || !remarks ? [block("Output", answer.output || "(nothing)")] : []), ...(remarks ? [block("Messages", remarks)] : []));
});
