@import gavel.course.batch.Marks
@import gavel.report.Words
@import gavel.report.classroom.*
@param ClassPage page
@template.layout(title = page.title() + ": class report", scripted = true, content = @`
@template.classroom.style()
<header class="headline">
  <h1>${page.title()}</h1>
  <span class="muted" id="headcount">${page.headcount()}</span>
  <span class="badge advice staff">For staff: shows hidden tests</span>
</header>
<div class="pair">
  @template.classroom.scores(page.scores())
  @template.classroom.hardTests(page)
</div>
@template.classroom.mistakes(page)
@if(!page.needingALook().isEmpty())
  <section class="card" id="looks">
    <h2>Need a look</h2>
    <div class="scroll short">
      <table>
        @for(Marks marks : page.needingALook())
          <tr>
            <td>@template.classroom.student(marks.student())</td>
            <td><span class="badge ${marks.score().isEmpty() ? "judge-error" : "advice"}">${ClassSummary.state(marks)}</span></td>
            <td>${page.note(marks)}</td>
          </tr>
        @endfor
      </table>
    </div>
  </section>
@endif
@template.classroom.grid(page)
@template.classroom.script()
`)
