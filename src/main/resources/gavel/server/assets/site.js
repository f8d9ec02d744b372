"use strict";

const pause = milliseconds => new Promise(resume => setTimeout(resume, milliseconds));

/** Asks until the answer satisfies isFinal. A server that is down for a while is asked again. */
async function poll(address, isFinal, longestPause = 2000) {
  for (let wait = 100; ; wait = Math.min(longestPause, wait * 1.3)) {
    await pause(wait);
    const response = await fetch(address).catch(() => null);
    if (response && response.status < 500) {
      const answer = await response.json();
      if (!response.ok || isFinal(answer)) return answer;
    }
  }
}

const ownTime = (iso, isExact) => new Date(iso).toLocaleString(undefined, {
  weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit",
  second: isExact ? "2-digit" : undefined, timeZoneName: "short",
});
for (const time of document.querySelectorAll("time")) time.textContent = ownTime(time.dateTime, time.classList.contains("exact"));

// Sentences that batch and submit print too have their times as Moment.format writes them. One in quotes is as somebody typed it.
const withOwnTimes = text => text.replace(/(?<!')(\d{4}-\d\d-\d\d) (\d\d:\d\d(:\d\d)?) ([+-]\d\d:\d\d)/g,
  (whole, day, time, seconds, offset) => Date.parse(`${day}T${time}${offset}`) ? ownTime(`${day}T${time}${offset}`, seconds) : whole);
for (const note of document.querySelectorAll("#account p:not(.comment), .alert p, [role=alert] p, #looks li > :last-child")) {
  note.textContent = withOwnTimes(note.textContent);
}
for (const student of document.querySelectorAll("th[scope=row][title]")) student.title = withOwnTimes(student.title);

// A personal link has its secret after the #.
function takeSecret() {
  const secret = document.getElementById("secret");
  if (secret && location.hash) {
    secret.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    secret.form.querySelector("button").focus();
  }
}
addEventListener("hashchange", takeSecret);
takeSecret();

document.getElementById("back")?.addEventListener("click", event => {
  if (document.referrer) {
    event.preventDefault();
    history.back();
  }
});

for (const chooser of document.querySelectorAll("[data-largest]")) {
  chooser.addEventListener("change", () => {
    const size = [...chooser.files].reduce((sum, file) => sum + file.size, 0);
    chooser.setCustomValidity(size > chooser.dataset.largest ? chooser.dataset.refusal : "");
    chooser.reportValidity();
  });
}

// A double click must not cost two attempts.
for (const form of document.querySelectorAll("form[action$='/attempts']")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", event => {
    if (event.timeStamp - sentAt < 10000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  addEventListener("pageshow", () => sentAt = -Infinity);
}

const grading = document.getElementById("grading");
if (grading) {
  poll(grading.dataset.state, answer => {
    if (answer.tests > 0) Object.assign(grading.querySelector("progress"), {max: answer.tests, value: answer.testsDone});
    if (answer.state === "running") {
      grading.querySelector("p").textContent = answer.tests > 0 ? `${answer.testsDone} of ${answer.tests} tests are done.` : "Building your program.";
    }
    return answer.state === "done";
  }).then(() => location.reload());
}

if (document.getElementById("regrading")) setTimeout(() => location.reload(), 2000);

// The class report reloads when it is out of date, but not under the hands of someone who is using it.
const live = document.getElementById("live");
if (live) {
  let usedAt = 0;
  for (const use of ["keydown", "pointerdown", "wheel"]) addEventListener(use, () => usedAt = performance.now(), {passive: true});
  const isIdle = () => !document.hidden && performance.now() - usedAt > 5000 && !document.querySelector("#actions details[open]");
  poll("stamp", answer => answer.stamp !== live.dataset.stamp && isIdle(), 3000).then(() => location.reload());
}
