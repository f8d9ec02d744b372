@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StaffRoutes.Changes page
@template.server.layout(frame = frame, title = "Changes", content = @`
<p><a href="report">${Words.line(page.edition().assignment().name())}</a></p>
<h1>Changes</h1>
<div class="card">@template.server.staff.changes(page.changes())</div>
`)
