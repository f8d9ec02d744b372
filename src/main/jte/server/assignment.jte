@import gavel.base.Decimals
@import gavel.report.*
@import gavel.server.web.*
@param Frame frame
@param StudentRoutes.Overview page
!{StudentView view = page.view();}
@template.server.layout(frame = frame, title = view.assignment().name(), content = @`
<header class="headline">
  <h1>${Words.line(view.assignment().name())}</h1>
  @if(frame.isStaff())
    <a href="${Frame.path("staff", "assignments", view.id(), "report")}">Class report</a>
  @endif
  @if(!view.isAContest())
    <a class="end" href="${Frame.path("assignments", view.id(), "mark")}">Your mark@if(view.hasMark()): <b>${view.mark().score()}</b>@endif</a>
  @endif
</header>
@template.server.dates(view)
<section class="card">
  <h2>Problems</h2>
  <table>
    <thead><tr><th>Problem</th><th>Name your file</th><th class="number">Points</th></tr></thead>
    @for(var task : view.assignment().tasks())
      <tr>
        <td><a href="${Frame.path("assignments", view.id(), "problems", task.id())}">${Words.line(view.assignment().titleOf(task))}</a></td>
        <td>${Words.line(!task.files().globs().isEmpty() ? String.join(" or ", task.files().globs()) : task.problem().hasUnitTests() ? "as the exercise says" : view.assignment().tasks().size() == 1 ? "as you like" : task.id() + ".*")}</td>
        <td class="number">${task.hasNoMaximum() ? "no maximum" : Decimals.plain(task.weight())}</td>
      </tr>
    @endfor
    @for(var mark : view.assignment().byHand())
      <tr><td colspan="2">${Words.line(mark.name())}, marked by staff</td><td class="number">${Decimals.plain(mark.maxScore())}</td></tr>
    @endfor
  </table>
</section>
@template.server.upload(frame = frame, view = view)
<section class="card" id="attempts">
  <h2>Attempts</h2>
  <p>${view.countingRule()}</p>
  @if(!page.attempts().isEmpty())
    <div class="scroll" tabindex="0" role="group" aria-label="Attempts">
      <table>
        <thead><tr><th>Attempt</th><th>Handed in</th><th>Result</th></tr></thead>
        @for(StudentView.Line line : page.attempts())
          <tr>
            <td>
              <a href="${Frame.path("attempts", line.attempt().id())}">Attempt ${line.number()}</a>
              @if(!line.counts().isEmpty())<b class="counts">${Words.line(line.counts())}</b>@endif
            </td>
            <td>
              @template.server.time(line.attempt().received(), true)
              ${line.attempt().student().equals(view.student()) ? "" : " by " + Words.line(line.attempt().student())}
              @if(!line.lateness().isEmpty())<span class="badge advice">${line.lateness()}</span>@endif
            </td>
            <td>
              @if(line.result().isEmpty())
                ${line.attempt().state().label()}
              @else
                @for(var task : line.result().get().tasks())
                  <div>${view.assignment().tasks().size() > 1 ? Words.line(task.problem()) + " " : ""}<span class="badge ${Finding.Kind.of(task).label()}">${Words.outcome(task)}</span> ${task.isWithheld() ? "" : Words.score(task)}</div>
                @endfor
              @endif
            </td>
          </tr>
        @endfor
      </table>
    </div>
  @endif
  @if(page.attempts().size() < view.attemptCount())
    <p><a href="?all#attempts">Show all ${view.attemptCount()}</a></p>
  @endif
</section>
`)
