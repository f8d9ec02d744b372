@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StudentRoutes.Home page
@template.server.layout(frame = frame, title = "Assignments", content = @`
<h1>Assignments</h1>
@if(page.nextContest().isPresent())
  <p class="card" data-reloads>A contest starts in <b data-seconds="${java.time.Duration.between(page.now(), page.nextContest().get()).toSeconds()}"></b>, on @template.server.time(page.nextContest().get()).</p>
@elseif(page.assignments().isEmpty())
  <p class="card">No assignment is open yet.</p>
@endif
@for(StudentView view : page.assignments())
  <section class="card">
    <div class="headline">
      <h2><a href="${Frame.path("assignments", view.id())}">${Words.line(view.assignment().name())}</a></h2>
      @if(frame.isStaff())
        <a href="${Frame.path("staff", "assignments", view.id(), "report")}">Class report</a>
      @endif
      @if(view.hasMark() && !view.isAContest())
        <a class="score" href="${Frame.path("assignments", view.id(), "mark")}">${view.mark().score()}</a>
      @elseif(view.attemptCount() == 0)
        <span class="muted end">nothing handed in</span>
      @endif
    </div>
    @template.server.dates(view)
  </section>
@endfor
`)
