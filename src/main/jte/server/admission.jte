@param gavel.server.web.Frame frame
@param gavel.server.web.StudentView view
@if(!frame.isStaff() && view.obstacle().isPresent())
  <div class="alert">@template.server.message(view.obstacle().get())</div>
@elseif(view.isAContest() && view.isLate())
  <p class="alert">The contest is over. A hand-in now is practice, and leaves the standings as they are.</p>
@elseif(!frame.isStaff() && view.isLate())
  <p class="alert">The due date has passed, so a hand-in now is late.
    @if(view.assignment().counts() == gavel.course.assignment.Counts.LAST && view.attemptCount() > 0)
      It would count in place of your earlier one, and make the whole assignment late.
    @endif
  </p>
@endif
