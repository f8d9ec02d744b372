@import gavel.course.assignment.AssignmentResult
@import gavel.report.*
@param ResultPage page
@param gg.jte.Content introduction = null
!{AssignmentResult result = page.result();}
<header class="headline ${Finding.Kind.of(result).label()}">
  <h1>${page.title()}</h1>
  <span class="score" id="score">${page.score()}</span>
</header>
${introduction}
@if(page.forStaff())
  <p><span class="badge advice">For staff: shows hidden tests</span></p>
@endif
@if(!page.scoreNotes().isEmpty() || !page.comment().isEmpty())
  <section class="card" id="account">
    <h2>${page.forStaff() ? "The mark" : "Your mark"}</h2>
    @for(String line : page.scoreNotes())
      <p>${line}</p>
    @endfor
    @if(!page.comment().isEmpty())
      <h3>Comment</h3>
      <p class="comment">${page.comment()}</p>
    @endif
  </section>
@endif
@if(result.tasks().size() > 1)
  <nav class="card scroll" aria-label="Problems">
    <table class="totals">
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
    @template.result.task(page, i)
  </section>
@endfor
