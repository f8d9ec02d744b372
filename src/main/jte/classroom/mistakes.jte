@import gavel.course.marks.StudentMarks
@import gavel.report.*
@import gavel.report.classroom.*
@param ClassPage page
<section class="card" id="mistakes">
  <h2>Common mistakes</h2>
  <p class="muted">${page.mistakes().isEmpty() ? "No two students went wrong in the same way." : "The students in a group failed the same tests, with the same outputs."}</p>
  @for(int i = 0; i < page.mistakes().size(); i++)
    !{Mistake mistake = page.mistakes().get(i);}
    <details open="${i == 0}">
      <summary class="mistake"><b>${Words.count(mistake.students().size(), "student")}</b> ${mistake.summary()}@if(page.problems().size() > 1) <span class="muted">(${Words.line(page.problems().get(mistake.problem()).id())})</span>@endif</summary>
      <div class="finding failed">
        <div class="panels">
          @for(Panel panel : mistake.example())
            @template.result.panel(panel)
          @endfor
        </div>
        <p><button class="link" data-show="mistake-${i}" data-words="${Words.clip(mistake.summary(), 60)}">Show in the grid</button></p>
        <details>
          <summary>Who they are</summary>
          <p class="members">
            @for(StudentMarks marks : mistake.students())
              @template.classroom.student(marks.student())
            @endfor
          </p>
        </details>
      </div>
    </details>
  @endfor
</section>
