@import gavel.report.classroom.*
@param ClassPage page
@template.layout(title = page.title() + ": class report", scripted = true, content = @`
@template.classroom.style()
<header class="headline">
  <h1>${page.title()}</h1>
  <span class="muted" id="headcount">${page.headcount()}</span>
  <button class="link" id="skip">Skip to the students</button>
  <span class="badge advice staff">For staff: shows hidden tests</span>
</header>
@template.classroom.looks(page)
<div class="pair">
  @template.classroom.scores(page.scores())
  @template.classroom.hardTests(page)
</div>
@template.classroom.mistakes(page)
@template.classroom.copies(page)
@template.classroom.grid(page)
@template.classroom.script()
`)
