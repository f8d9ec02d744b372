@import gavel.base.SafeText
@import gavel.report.Words
@import gavel.server.web.Frame
@param Frame frame
@param gavel.server.web.QuestionRoutes.Page page
!{String answers = Frame.path("staff", "assignments", page.view().id(), "answers");}
@template.server.layout(frame = frame, title = "Questions", content = @`
<h1>${Words.line(page.view().assignment().name())}: questions</h1>
@template.server.dates(page.view())
<form class="card" method="post" action="${frame.isStaff() ? answers : Frame.path("assignments", page.view().id(), "requests")}">
  @template.server.key(frame)
  @if(frame.isStaff())
    <label>An announcement to all teams <textarea name="answer" rows="2" maxlength="4000" required></textarea></label>
  @else
    <label>About
      <select name="about">
        <option value="">the contest</option>
        @for(var task : page.view().assignment().tasks())
          <option>${Words.line(Words.clip(page.view().assignment().titleOf(task), 100))}</option>
        @endfor
      </select>
    </label>
    <label>Your question; staff may show it to all teams, without your name <textarea name="question" rows="3" maxlength="4000" required></textarea></label>
  @endif
  <button class="action">Send</button>
</form>
@for(var question : page.questions())
  <section class="card">
    @if(!question.question().isEmpty())
      <p class="muted">Asked @template.server.time(question.made())${frame.isStaff() ? " by " + Words.line(question.student()) : ""}</p>
      <p class="comment">${SafeText.escape(question.question())}</p>
    @endif
    @if(question.answer().isPresent())
      <p class="comment"><b>${question.toAll() ? "To all teams" : "Answer"}, @template.server.time(question.answered()):</b> ${SafeText.escape(question.answer().get())}</p>
    @elseif(frame.isStaff())
      <form method="post" action="${answers}">
        @template.server.key(frame)
        <input type="hidden" name="question" value="${question.id()}">
        <label>Your answer <textarea name="answer" rows="2" maxlength="4000" required></textarea></label>
        <button class="action">Answer this team</button>
        <button class="plain" name="to" value="all">Show both to all teams</button>
      </form>
    @else
      <p>No answer yet.</p>
    @endif
  </section>
@endfor
`)
