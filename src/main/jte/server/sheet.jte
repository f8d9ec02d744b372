@import gavel.report.Words
@param gavel.server.web.Frame frame
@param gavel.server.web.ProblemRoutes.Sheet sheet
@if(frame.isStaff() && !sheet.statement().gaps().isEmpty())
  <p class="alert">This page cannot show all of the statement: ${Words.line(String.join(", ", sheet.statement().gaps()))}. Mend that, or add a problem.pdf.</p>
@endif
<article class="card statement">
  $unsafe{sheet.statement().html()}
  <h2>Limits</h2>
  @for(String line : sheet.limits())
    <p>${line}</p>
  @endfor
  @for(var sample : sheet.samples())
    <h2>${Words.line(sample.name())}</h2>
    <div class="panels">
      <figure><figcaption>Input</figcaption><pre tabindex="0">${sample.input()}</pre></figure>
      <figure><figcaption>Answer</figcaption><pre tabindex="0">${sample.answer()}</pre></figure>
    </div>
  @endfor
</article>
