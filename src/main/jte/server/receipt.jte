@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StudentRoutes.Receipt page
!{var attempt = page.line().attempt();}
<section class="card" id="receipt">
  <h2>Receipt</h2>
  <p>Hand-in ${attempt.id()} from ${Words.line(attempt.student())} arrived on @template.server.time(attempt.received(), true), and is stored.
    @if(!page.line().lateness().isEmpty())<span class="badge advice">${page.line().lateness()}</span>@endif
  </p>
  <p><a href="${Frame.path("attempts", attempt.id(), "files.zip")}">${Words.count(page.files().size(), "file")}</a>: ${Words.line(String.join(", ", page.files()))}</p>
  @if(page.feedback().filter(shown -> shown.result().hasJudgeError()).isPresent())
    <p>The grader failed on it. That costs no attempt. Staff can see it, and it will be graded again.</p>
  @endif
  @if(frame.isStaff())
    <p><a href="${Frame.path("staff", "assignments", page.view().id(), "students", attempt.student())}">All the work and marks of ${Words.line(attempt.student())}</a></p>
  @elseif(page.feedback().isPresent())
    <p>@if(!page.line().counts().isEmpty())<b>This attempt ${Words.line(page.line().counts())}.</b>@endif ${page.view().countingRule()}</p>
  @endif
</section>
