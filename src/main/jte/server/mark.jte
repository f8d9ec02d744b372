@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StudentRoutes.Mark page
@template.server.layout(frame = frame, title = page.view().assignment().name() + ": your mark", content = @`
<p><a href="${Frame.path("assignments", page.view().id())}">${Words.line(page.view().assignment().name())}</a></p>
@if(page.view().hasMark())
  @template.result.body(page = page.view().mark())
@else
  <h1>Your mark</h1>
  <p class="card">Nothing of yours has been graded yet.</p>
@endif
@template.server.commented(page.view().commentedEarlier())
<form class="card" id="requests" method="post" action="${Frame.path("assignments", page.view().id(), "requests")}">
  @template.server.key(frame)
  <h2>Ask staff to look again</h2>
  @template.server.requests(page.requests())
  @if(page.requests().stream().allMatch(request -> request.answer().isPresent()))
    <label>What should they look at? <textarea name="question" rows="3" maxlength="4000" required></textarea></label>
    <button class="action">Send</button>
  @endif
</form>
`)
