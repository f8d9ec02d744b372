<style>
@raw
main, footer { max-width: 82rem; }
.staff { margin-left: auto; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 1rem; }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
button:disabled { cursor: default; }
button.link { color: var(--accent); text-align: left; text-decoration: underline; }
input, select { max-width: 18rem; padding: .2rem .5rem; border: 1px solid var(--rule); border-radius: .3rem; background: var(--card); color: inherit; font: inherit; }
.tall { max-height: 75vh; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
#hard-tests td { overflow-wrap: break-word; }
#hard-tests td:first-child, #hard-tests td:last-child { min-width: 7rem; overflow-wrap: anywhere; }
#looks ul { max-height: 16rem; margin: .25rem 0 0; padding: 0; overflow-y: auto; }
#looks li { display: flex; flex-wrap: wrap; gap: 0 .75rem; align-items: baseline; padding: .25rem; border-top: 1px solid var(--rule); }
#looks li > :last-child { flex: 1 1 20rem; }
#copies h2 { display: inline; }
#mistakes .code { max-height: 13rem; }
#detail { min-height: 2rem; margin: 0; padding: .25rem 0; }
#detail.told { position: sticky; bottom: 0; z-index: 3; background: var(--card); pointer-events: none; }

#scores { display: flex; flex-direction: column; }
dl { display: flex; flex-wrap: wrap; gap: 0 2.5rem; margin: .5rem 0; }
dt { color: var(--muted); font-size: .85rem; }
dd { margin: 0; font-size: 1.5rem; font-weight: 700; }
.bars { display: flex; flex: 1; gap: 4px; min-height: 10rem; font-size: .85rem; }
.bars button { position: relative; display: flex; flex: 1; flex-direction: column; align-items: stretch; min-width: 0; }
.bar { display: flex; flex: 1 1 0; flex-direction: column; justify-content: end; border-bottom: 1px solid var(--rule); }
.bar i { border-radius: .2rem .2rem 0 0; background: var(--accent); }
.bars button:last-child i { background: var(--passed); }
.share { display: inline-flex; width: 4rem; height: .5rem; margin-left: .5rem; border-radius: .25rem; background: var(--rule); }
.share i { border-radius: inherit; background: var(--failed); }
.members { display: flex; flex-wrap: wrap; gap: 0 .75rem; max-height: 6rem; margin-top: .5rem; overflow-y: auto; }

#mistakes .finding { margin: .25rem 0 .75rem; }

#grid { border-collapse: separate; border-spacing: 0; font-size: .85rem; }
#grid th, #grid td { padding: .1rem .5rem; white-space: nowrap; }
#grid thead th { position: sticky; top: 0; z-index: 2; background: var(--card); vertical-align: bottom; cursor: pointer; }
#grid tbody th { position: sticky; left: 0; max-width: 16rem; overflow: hidden; background: var(--card); font-weight: 400; text-overflow: ellipsis; }
#grid tbody tr:hover th { background: var(--code); }
#grid th.test { min-width: 1.1rem; padding: .25rem 0; text-align: center; }
#grid th.test button { writing-mode: vertical-rl; rotate: 180deg; font-size: .75rem; font-weight: 400; line-height: 1.1; }
#grid th.extra button { font-style: italic; }
#grid [aria-sort] { color: var(--accent); }
#grid [aria-sort=ascending] button::after { content: " ▴"; }
#grid [aria-sort=descending] button::after { content: " ▾"; }
#grid td:focus { outline: 2px solid var(--accent); outline-offset: -1px; }
#grid td { scroll-margin: 8rem 1rem 1rem min(16rem, 40vw); }
@media (max-width: 40rem) {
  #grid tbody th { max-width: 8rem; }
  #grid th.test { min-width: 1.6rem; }
  .bars { gap: 2px; font-size: .7rem; }
}
#grid td:empty:not(.number) { padding: 0; border: 1px solid var(--card); border-width: 0 1px 1px 0; }
#grid .note { max-width: 0; overflow: hidden; color: var(--muted); text-overflow: ellipsis; }
.legend { display: flex; flex-wrap: wrap; gap: .1rem .9rem; margin: .5rem 0; font-size: .85rem; }
.legend i { display: inline-block; width: 1.1rem; height: 1.1rem; vertical-align: middle; font-style: normal; line-height: 1.1rem; }

/* Each failure has a letter too, so that colour is never the only sign. */
.WA, .TLE, .MLE, .OLE, .RE, .CE, .JE { color: var(--card); font-size: .7rem; font-weight: 700; text-align: center; }
.AC { background: color-mix(in srgb, var(--passed) 22%, transparent); }
.SKIPPED { background: var(--code); color: var(--muted); font-size: .7rem; text-align: center; }
.SKIPPED::after { content: "–"; }
.WA { background: var(--failed); }
.TLE, .MLE, .OLE { background: var(--advice); }
.RE { background: var(--text); }
.CE { background: var(--muted); }
.JE { background: var(--judge-error); }
.WA::after { content: "W"; }
.TLE::after { content: "T"; }
.MLE::after { content: "M"; }
.OLE::after { content: "O"; }
.RE::after { content: "R"; }
.CE::after { content: "C"; }
.JE::after { content: "J"; }
@endraw
</style>
