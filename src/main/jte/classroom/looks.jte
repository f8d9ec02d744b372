@import gavel.course.marks.StudentMarks
@import gavel.report.Words
@import gavel.report.classroom.*
@param ClassPage page
!{var inDoubt = page.inDoubt();}
!{var toMark = page.onlyToMark();}
@if(inDoubt.size() + toMark.size() > 0)
  <section class="card" id="looks">
    <h2>Need a look <span class="muted">(${inDoubt.size() + toMark.size()})</span></h2>
    <ul>
      @for(StudentMarks marks : inDoubt)
        <li>
          <span>@template.classroom.student(marks.student())</span>
          <span class="badge ${marks.hasJudgeError() ? "judge-error" : "advice"}">${ClassSummary.concern(marks)}</span>
          <span>${page.note(marks)}</span>
        </li>
      @endfor
    </ul>
    @if(!toMark.isEmpty())
      <details>
        <summary>${Words.count(toMark.size(), inDoubt.isEmpty() ? "student" : "more student")} to mark by hand</summary>
        <p class="members">
          @for(StudentMarks marks : toMark)
            @template.classroom.student(marks.student())
          @endfor
        </p>
      </details>
    @endif
  </section>
@endif
