@import gavel.course.assignment.AssignmentResult
@import gavel.report.*
@param ResultPage page
!{AssignmentResult result = page.result();}
@template.layout(title = page.title(), content = @`
<header class="headline ${Finding.Kind.of(result).label()}">
  <h1>${page.title()}</h1>
  <span class="score" id="score">${result.hasJudgeError() ? "judge error, " : ""}${Words.score(result)}</span>
</header>
@if(result.tasks().size() > 1)
  <nav class="card scroll">
    <table>
      <thead><tr><th>Problem</th><th>Result</th><th class="number">Points</th></tr></thead>
      @for(int i = 0; i < result.tasks().size(); i++)
        !{var task = result.tasks().get(i);}
        <tr>
          <td><a href="#problem-${i}">${Words.line(task.problem())}</a></td>
          <td><span class="badge ${Finding.Kind.of(task).label()}">${Words.outcome(task)}</span></td>
          <td class="number">${Words.score(task)}</td>
        </tr>
      @endfor
    </table>
  </nav>
@endif
@for(int i = 0; i < result.tasks().size(); i++)
  <section class="card" id="problem-${i}">
    @template.result.task(result.tasks().get(i))
  </section>
@endfor
`)
