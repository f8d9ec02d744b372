@import gavel.server.web.Frame
@param gavel.server.web.StudentView view
!{var contest = view.assignment().contest().get();}
<ul class="facts">
  <li>@template.server.contest.clock(contest, view.now())</li>
  <li><a href="${Frame.path("assignments", view.id())}">Problems</a></li>
  <li><a href="${Frame.path("assignments", view.id(), "standings")}">Standings</a></li>
  <li><a class="questions" href="${Frame.path("assignments", view.id(), "questions")}">Questions</a> <span role="status"></span></li>
</ul>
