@import gavel.server.web.Frame
@param Frame frame
@param gavel.server.web.StandingsRoutes.Page page
!{var contest = page.view().assignment().contest().get();}
!{boolean isOver = !page.view().now().isBefore(contest.end());}
@template.server.layout(frame = frame, title = "Projector", content = @`
<form class="row" id="projector" method="post">
  @template.server.key(frame)
  <h1>${gavel.report.Words.line(page.view().assignment().name())}</h1>
  @if(!isOver)
    <span class="end" data-reloads>@template.server.contest.clock(contest, page.view().now())</span>
  @elseif(page.board().next().isPresent())
    <button class="action end" name="steps" value="${page.board().revealed() + 1}" id="next">Reveal the next</button>
    <button class="plain" name="steps" value="${gavel.server.contest.Scoreboard.ALL}">Reveal all</button>
  @else
    <span class="end">Final standings</span>
  @endif
  @if(page.board().revealed() > 0)
    <button class="plain" name="steps" value="${page.board().revealed() - 1}" id="undo">Back</button>
  @endif
</form>
<div id="standings" tabindex="0" role="group" aria-label="Standings" data-table="${Frame.path("assignments", page.view().id(), "standings", "table")}?public&amp;" data-version="${page.version()}">$unsafe{page.table()}</div>
`)
