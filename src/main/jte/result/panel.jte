@import gavel.report.Panel
@param Panel panel
<figure class="${panel.isLog() ? "log" : null}">
  <figcaption>${panel.title()}</figcaption>
  <div class="code" tabindex="0" role="group" aria-label="${panel.title()}">
    @if(panel.cutBefore())
      <div class="muted">…</div>
    @endif
    @for(Panel.Line line : panel.lines())
      <div data-line="${line.number()}">${line.before()}@if(line.mark().isPresent())<mark data-unseen="${line.unseen().isEmpty() ? null : line.unseen()}">${line.mark().get()}</mark>@endif${line.after()}</div>
    @endfor
    @if(panel.lines().isEmpty())
      <div class="muted">(empty)</div>
    @elseif(panel.cutAfter())
      <div class="muted">…</div>
    @endif
  </div>
</figure>
