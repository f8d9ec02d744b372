@import gavel.problem.Verdict
<p class="muted legend">
  @for(Verdict verdict : Verdict.values())
    <span data-verdict="${verdict.name()}" data-words="${verdict.words()}"><i class="${verdict.name()}"></i> ${verdict == Verdict.SKIPPED ? "" : verdict.name() + ": "}${verdict.words()}</span>
  @endfor
  <span><span class="badge advice">late</span> after the due date</span>
  <span><span class="badge adjusted">adjusted</span> staff changed the mark</span>
  <span><span class="badge advice">missing</span> no program was found</span>
  <span><span class="badge advice">ambiguous</span> several were</span>
  <span><span class="badge advice">refused</span> it cannot be read or taken</span>
</p>
