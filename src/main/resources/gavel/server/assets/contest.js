"use strict";

// A clock goes by the server's time, as the browser's own may be set wrong.
for (const clock of document.querySelectorAll("[data-seconds]")) {
  const end = Date.now() + 1000 * clock.dataset.seconds;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 3600)}:${new Date(1000 * left).toISOString().slice(14, 19)}`;
    if (left > 0) setTimeout(tick, 250);
    else if (clock.closest("[data-reloads]")) location.reload();
  };
  tick();
}

async function repeat(milliseconds, work) {
  for (;;) {
    if (!document.hidden) await work().catch(() => null);
    await pause(milliseconds);
  }
}

const standings = document.getElementById("standings");
// A larger contest has more open pages, so each asks less often.
const interval = 5000 + 15 * (standings?.querySelectorAll("tr").length ?? 0);
if (standings) {
  repeat(interval, async () => {
    const response = await fetch(`${standings.dataset.table}version=${standings.dataset.version}`);
    if (response.status !== 200) return;
    standings.innerHTML = await response.text();
    standings.dataset.version = response.headers.get("ETag").match(/"(.*)"/)[1];
  });
}

// The link to the questions says how many answers this browser has not shown yet; for staff, how many questions wait.
for (const link of document.querySelectorAll("a.questions")) {
  const isStaff = document.querySelector("#site [href='/staff']");
  let isOnThePage = location.pathname === link.pathname;
  repeat(30000, async () => {
    const {count} = await (await fetch(`${link.pathname}/count`)).json();
    if (isOnThePage) localStorage.setItem(link.pathname, count);
    isOnThePage = false;
    const unseen = isStaff ? count : count - (localStorage.getItem(link.pathname) ?? 0);
    const text = unseen > 0 ? `${unseen} new` : "";
    const badge = link.nextElementSibling;
    if (badge.textContent !== text) Object.assign(badge, {textContent: text, className: text && "badge advice"});
  });
}

if (document.getElementById("next") || document.getElementById("undo")) {
  document.querySelector("tr.next")?.scrollIntoView({block: "center"});
  document.getElementById("next")?.focus({preventScroll: true});
  // A presenter's remote sends Page Down and Page Up.
  addEventListener("keydown", event => {
    const button = {ArrowRight: "next", PageDown: "next", ArrowLeft: "undo", PageUp: "undo"}[event.key];
    if (button && !event.altKey) {
      event.preventDefault();
      document.getElementById(button)?.click();
    }
  });
}
