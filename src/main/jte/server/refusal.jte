@param gavel.server.web.Frame frame
@param gavel.server.marks.Refusal page
!{String title = page.status() == 404 ? "Not found" : "That did not work";}
@template.server.layout(frame = frame, title = title, content = @`
<h1>${title}</h1>
<div class="card" role="alert">
  @template.server.message(page.getMessage())
</div>
<p><a href="/" id="back">Go back</a></p>
`)
