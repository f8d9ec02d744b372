@import gavel.server.web.Frame
@param Frame frame
@param gavel.server.web.StandingsRoutes.Page page
!{String id = page.view().id();}
@template.server.layout(frame = frame, title = "Standings", content = @`
<h1>${gavel.report.Words.line(page.view().assignment().name())}: standings</h1>
@template.server.dates(page.view())
@if(frame.isStaff())
  <p class="row">
    <span class="badge advice">For staff: never frozen</span>
    <a href="${Frame.path("staff", "assignments", id, "projector")}">Projector and reveal</a>
    <a href="${Frame.path("api", "assignments", id, "event-feed.ndjson")}" download>Event feed</a>
  </p>
@endif
<div class="card scroll" id="standings" tabindex="0" role="group" aria-label="Standings" data-table="${Frame.path("assignments", id, "standings", "table")}?" data-version="${page.version()}">$unsafe{page.table()}</div>
`)
