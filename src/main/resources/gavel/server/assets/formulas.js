"use strict";

for (const formula of document.querySelectorAll(".formula")) {
  katex.render(formula.textContent, formula, {displayMode: formula.classList.contains("displayed"), throwOnError: false});
}
