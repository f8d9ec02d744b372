<style>
@raw
:root {
  color-scheme: light dark;
  --text: #1d232b; --muted: #5b6572; --page: #f6f7f9; --card: #fff; --code: #f3f5f7; --rule: #dce1e7;
  --accent: #2458b3; --passed: #17702f; --failed: #b9232d; --advice: #875a00; --judge-error: #7434c0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --text: #e3e8ee; --muted: #9aa5b2; --page: #11151a; --card: #1a2027; --code: #12171d; --rule: #333c47;
    --accent: #84b1ff; --passed: #62cd7e; --failed: #ff8a8a; --advice: #e5b74d; --judge-error: #c9a2ff;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main, footer { max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem; }
footer { padding-top: 0; font-size: .85rem; }
footer, .muted { color: var(--muted); }
h1, h2, h3, p, li, summary { overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 0; font-size: 1.25rem; }
h3 { margin: 1.25rem 0 .5rem; font-size: 1rem; }
p { margin: .25rem 0; }
a { color: var(--accent); }
summary { cursor: pointer; padding: .25rem 0; }

.passed { --tone: var(--passed); }
.failed { --tone: var(--failed); }
.advice { --tone: var(--advice); }
.judge-error { --tone: var(--judge-error); }
.headline { display: flex; flex-wrap: wrap; gap: .25rem 1rem; align-items: baseline; }
.score { margin-left: auto; font-size: 1.25rem; font-weight: 700; color: var(--tone); }
header .score { font-size: 2rem; }
.card { margin-top: 1rem; padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--rule); border-radius: .5rem; }
.badge { padding: .05rem .55rem; border-radius: 1rem; font-size: .85rem; font-weight: 600; white-space: nowrap;
  color: var(--tone); background: color-mix(in srgb, var(--tone) 13%, transparent); }
.badge.judge-error { outline: 1px dashed; }

.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; text-align: left; border-bottom: 1px solid var(--rule); }
thead th { color: var(--muted); font-size: .85rem; font-weight: 600; }
tbody th { background: var(--code); }
.number { text-align: right; white-space: nowrap; }
meter { width: 6rem; margin-left: .5rem; vertical-align: middle; }

.finding { margin: 1rem 0; padding-left: 1rem; border-left: 4px solid var(--tone); }
.finding h3 { margin: 0; color: var(--tone); }
.finding h3::first-letter, summary::first-letter { text-transform: uppercase; }
.panels { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: .5rem; }
figure { flex: 1 1 14rem; min-width: 0; margin: 0; }
figure.log { flex-basis: 100%; }
figcaption { color: var(--muted); font-size: .85rem; font-weight: 600; }
.code { overflow: auto; padding: .4rem 0; background: var(--code); border: 1px solid var(--rule); border-radius: .3rem;
  font: 13px/1.45 ui-monospace, Menlo, Consolas, monospace; tab-size: 4; }
.code > div { width: max-content; min-width: 100%; min-height: 1.45em; padding: 0 .6rem; white-space: pre; }
.code > div[data-line]::before { content: attr(data-line); display: inline-block; min-width: 2em; margin-right: 1em; text-align: right; color: var(--muted); }
.code > .faulty, .code > .fault { background: color-mix(in srgb, var(--failed) 13%, transparent); }
.code > .fault { padding-left: calc(.6rem + 3em); color: var(--failed); font-weight: 600; }
.code > .remark { padding-left: calc(.6rem + 3em); background: color-mix(in srgb, var(--advice) 13%, transparent); font-style: italic; }
.code > :target { outline: 2px solid var(--accent); outline-offset: -2px; scroll-margin-top: 30vh; }
.comment { white-space: pre-wrap; }
@media (max-width: 40rem) { .card { padding: .75rem; } meter { display: none; } }
mark { border-radius: .15rem; background: #ffd54a; color: #000; }
mark:empty::after { content: "ends here"; padding: 0 .3em; font-style: italic; }
@endraw
</style>
