@import gavel.judge.result.SubmissionResult
@import gavel.report.*
@param ResultPage page
@param int problem
!{SubmissionResult task = page.result().tasks().get(problem);}
!{String tone = Finding.Kind.of(task).label();}
<div class="headline">
  <h2>${Words.line(task.problem())}</h2>
  <span class="badge ${tone}">${Words.outcome(task)}</span>
  <span class="score ${tone}">${Words.score(task)}</span>
</div>
@if(task instanceof SubmissionResult.Graded graded)
  <p class="muted">${Words.line(graded.path())} · ${Words.tally(graded.result())}</p>
@endif
@for(Finding finding : Finding.main(task, Panel.Size.PAGE))
  @template.result.finding(task, problem, finding)
@endfor
@if(task instanceof SubmissionResult.Graded graded)
  !{var explanation = page.result().explanation(task).filter(found -> !found.places().isEmpty() || NotBegun.of(graded).isEmpty());}
  @if(explanation.isPresent())
    @template.result.explanation(graded, problem, explanation.get())
  @endif
  !{var others = ResultPage.otherFailures(graded.result());}
  @if(!others.findings().isEmpty())
    <details>
      <summary>The next ${others.findings().size() == 1 ? "failure" : others.findings().size() + " failures"}${others.leftOut() == 0 ? "" : "; " + others.leftOut() + " more in the table"}</summary>
      @for(Finding finding : others.findings())
        @template.result.finding(task, problem, finding)
      @endfor
    </details>
  @endif
  @if(Finding.beforeTests(task, Panel.Size.PAGE).isEmpty())
    @template.result.tests(graded)
  @endif
  !{var listings = page.listings(graded);}
  @for(int file = 0; file < listings.size(); file++)
    !{ResultPage.Listing listing = listings.get(file);}
    <h3>${listing.name()}</h3>
    <div class="code source" tabindex="0" role="group" aria-label="${listing.name()}" data-problem="${task.problem()}" data-file="${graded.shownFiles().get(file).name()}">
      @for(ResultPage.CodeLine line : listing.lines())
        <div id="${line.faults().isEmpty() ? null : ResultPage.anchor(problem, file, line.number())}" data-line="${line.number()}" class="${line.faults().isEmpty() ? null : "faulty"}">${line.text()}</div>
        @for(String fault : line.faults())
          <div class="fault">${fault}</div>
        @endfor
        @for(String remark : line.remarks())
          <div class="remark">${remark}</div>
        @endfor
        @for(String comment : line.comments())
          <div class="said">${comment}</div>
        @endfor
      @endfor
      @if(listing.cut())
        <div class="muted">…</div>
      @endif
    </div>
  @endfor
@endif
