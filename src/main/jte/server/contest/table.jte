@import gavel.base.Decimals
@import gavel.course.assignment.Contest
@import gavel.report.Words
@param gavel.server.contest.Scoreboard board
!{var tasks = board.assignment().tasks();}
<table class="standings">
<caption>${board.next().isPresent() ? "Frozen. A question mark is a hand-in whose result is not shown yet." : "A question mark is a hand-in that has no result yet."}${board.isIoi() ? "" : " A solved problem shows its minute and its rejected tries."}</caption>
<thead><tr><th>Rank</th><th>Team</th><th>${board.isIoi() ? "Score" : "Solved"}</th>@if(!board.isIoi())<th>Time</th>@endif
@for(int i = 0; i < tasks.size(); i++)<th><abbr title="${Words.line(tasks.get(i).problem().name())}">${Contest.label(i)}</abbr></th>@endfor
</tr></thead>
@for(var row : board.rows())
!{int next = board.next().filter(row.team()::equals).isPresent() ? row.firstFrozen() : -1;}
<tr class="${next < 0 ? null : "next"}"><td>${row.rank()}</td><th scope="row">${Words.line(row.team().name())}</th>
@if(board.isIoi())<td><b>${Decimals.plain(row.score())}</b></td>@else<td><b>${row.solved()}</b></td><td>${row.penalty()}</td>@endif
@for(int i = 0; i < tasks.size(); i++)!{var cell = row.cells().get(i);}<%--
--%><td class="${cell.isSolved() ? "passed" : cell.pending() > 0 ? (i == next ? "advice next" : "advice") : cell.rejected() > 0 && cell.score().signum() == 0 ? "failed" : null}"><%--
--%>@if(board.isIoi())${cell.isSolved() || cell.rejected() > 0 ? Decimals.plain(cell.score()) : ""}@else${cell.isSolved() ? cell.minute() + " " : ""}@if(cell.rejected() > 0)<small>✗${cell.rejected()}</small>@endif@endif<%--
--%>${cell.pending() == 0 ? "" : cell.pending() == 1 ? " ?" : " ?×" + cell.pending()}</td>@endfor
</tr>
@endfor
</table>
