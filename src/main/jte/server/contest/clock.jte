@param gavel.course.assignment.Contest contest
@param java.time.Instant now
@if(now.isBefore(contest.end()))
  !{var next = now.isBefore(contest.start()) ? contest.start() : contest.end();}
  <b data-seconds="${java.time.Duration.between(now, next).toSeconds()}"></b> until the ${now.isBefore(contest.start()) ? "start" : "end"}, @template.server.time(next)
@else
  Ended @template.server.time(contest.end())
@endif
