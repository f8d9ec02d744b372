@import gavel.course.assignment.TaskResult
@import gavel.report.*
@param TaskResult task
!{String tone = Finding.Kind.of(task).label();}
<div class="headline">
  <h2>${Words.line(task.problem())}</h2>
  <span class="badge ${tone}">${Words.outcome(task)}</span>
  <span class="score ${tone}">${Words.score(task)}</span>
</div>
@if(task instanceof TaskResult.Graded graded)
  <p class="muted">${Words.line(graded.handin().path())} · ${Words.tally(graded.result())}</p>
@endif
@for(Finding finding : Finding.main(task, Panel.Size.PAGE))
  @template.result.finding(finding)
@endfor
@if(task instanceof TaskResult.Graded graded)
  !{var others = ResultPage.otherFailures(graded.result());}
  @if(!others.isEmpty())
    <details>
      <summary>The next ${Words.count(others.size(), "failure")}</summary>
      @for(Finding finding : others)
        @template.result.finding(finding)
      @endfor
    </details>
  @endif
  @if(Finding.beforeTests(task, Panel.Size.PAGE).isEmpty())
    @template.result.tests(graded.result())
  @endif
  @for(ResultPage.Listing listing : ResultPage.listings(graded))
    <h3>${listing.name()}</h3>
    <div class="code source">
      @for(ResultPage.CodeLine line : listing.lines())
        <div data-line="${line.number()}" class="${line.faults().isEmpty() ? null : "faulty"}">${line.text()}</div>
        @for(String fault : line.faults())
          <div class="fault">${fault}</div>
        @endfor
      @endfor
      @if(listing.cut())
        <div class="muted">…</div>
      @endif
    </div>
  @endfor
@endif
