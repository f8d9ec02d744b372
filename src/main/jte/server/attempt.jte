@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StudentRoutes.Receipt page
!{String title = "Attempt " + page.line().number();}
@template.server.layout(frame = frame, title = title, content = @`
<p><a href="${Frame.path("assignments", page.view().id())}">${Words.line(page.view().assignment().name())}</a></p>
@if(page.feedback().isPresent())
  @template.result.body(page = page.feedback().get().titled(title), introduction = @`@template.server.receipt(frame, page)`)
@else
  <h1>${title}</h1>
  @template.server.receipt(frame, page)
  @if(page.line().attempt().state() != gavel.server.store.Attempt.State.DONE)
    <section class="card" id="grading" data-state="${Frame.path("api", "submissions", page.line().attempt().id())}">
      <h2>Grading</h2>
      <p role="status">Waiting for a turn. You can leave this page and come back.</p>
      <progress aria-label="Tests done"></progress>
    </section>
  @endif
@endif
`)
