@import gavel.course.marks.StudentMarks
@import gavel.report.classroom.*
@param ClassPage page
@if(!page.needingALook().isEmpty())
  <section class="card" id="looks">
    <h2>Need a look <span class="muted">(${page.needingALook().size()})</span></h2>
    <ul class="short">
      @for(StudentMarks marks : page.needingALook())
        <li>
          <span>@template.classroom.student(marks.student())</span>
          <span class="badge ${marks.hasJudgeError() ? "judge-error" : "advice"}">${ClassSummary.state(marks)}</span>
          <span>${page.note(marks)}</span>
        </li>
      @endfor
    </ul>
  </section>
@endif
