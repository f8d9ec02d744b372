@param gavel.report.classroom.ClassPage page
@template.classroom.looks(page)
<div class="pair">
  @template.classroom.scores(page.scores())
  @template.classroom.hardTests(page)
</div>
@template.classroom.mistakes(page)
@template.classroom.fixes(page)
@template.classroom.copies(page)
@template.classroom.grid(page)
