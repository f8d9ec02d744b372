@import gavel.report.Words
@param gavel.server.web.Frame frame
@param gavel.server.web.ProblemRoutes.Booklet page
@template.server.layout(frame = frame, title = page.name(), head = @`@template.server.formulas()`, content = @`
<h1>${Words.line(page.name())}</h1>
<p class="alert">Print this page, or save it as a PDF, from your browser. Each problem starts on a new sheet. Print linked PDFs separately.</p>
<ul>
  @for(var sheet : page.sheets())
    <li>${Words.line(sheet.title())}</li>
  @endfor
</ul>
@for(var sheet : page.sheets())
  <section class="sheet">
    <h1>${Words.line(sheet.title())}</h1>
    @template.server.sheet(frame, sheet)
  </section>
@endfor
`)
