<link rel="stylesheet" href="/assets/katex/dist/katex.min.css">
<script src="/assets/katex/dist/katex.min.js" defer></script>
<script src="/assets/formulas.js" defer></script>
