@import gavel.base.Decimals
@param gavel.server.web.StudentView view
@if(view.isAContest())
  @template.server.contest.bar(view)
@endif
<ul class="facts">
  @if(!view.isOpen())
    <li><span class="badge advice">Students cannot see it yet</span> Opens @template.server.time(view.assignment().admission().opens().get())</li>
  @endif
  @if(view.rules().due().isPresent() && !view.isAContest())
    !{var due = view.assignment().dueDate().get();}
    <li>Due @template.server.time(view.rules().due().get().toInstant())${view.rules().isExtended() ? " (extended)" : ""}@if(view.isLate()) <span class="badge advice">past</span>@endif</li>
    @if(due.costsPoints())
      <li>Each late day costs ${Decimals.plain(due.perDay())}%</li>
    @endif
  @endif
  @if(view.rules().closes().isPresent())
    <li>Closes @template.server.time(view.rules().closes().get())</li>
  @endif
  @if(view.attemptsLeft().isPresent())
    <li>${view.attemptsLeft().get()}</li>
  @endif
  @if(!view.rules().group().isEmpty())
    <li>${view.isAContest() ? "Team" : "Group"} ${gavel.report.Words.line(view.rules().group())}</li>
  @endif
</ul>
