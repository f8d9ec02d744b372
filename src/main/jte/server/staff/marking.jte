@import gavel.base.*
@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param MarkingRoutes.Page page
!{var standing = page.standing();}
@template.server.layout(frame = frame, title = standing.student().title(), head = @`
<script src="/assets/marking.js" defer></script>
`, content = @`
<p><a href="../report">${Words.line(standing.assignment().name())}</a> / ${Words.line(standing.student().title())}</p>
<div class="marking">
  @template.server.staff.markingForm(frame, page)
  <div>
    @template.result.body(page = page.result(), introduction = @`
      <section class="card" id="attempts">
        <h2>Attempts</h2>
        @for(String doubt : page.result().circumstances().doubts())
          <div class="alert">@template.server.message(doubt)</div>
        @endfor
        !{var counted = standing.counted().values();}
        <ol>
          @for(var attempt : standing.attempts())
            <li>
              <a href="${Frame.path("attempts", attempt.id())}">@template.server.time(attempt.received(), true)</a> by ${Words.line(attempt.student())}${attempt.problem().map(id -> ", for " + Words.line(id)).orElse("")}
              @if(counted.contains(attempt))<b class="counts">counts</b>@elseif(attempt.results().isEmpty())<span class="muted">${attempt.state().label()}</span>@endif
            </li>
          @endfor
        </ol>
      </section>
    `)
    @template.server.commented(page.commentedEarlier())
    <section class="card">
      <h2>Changes</h2>
      @template.server.staff.changes(page.changes())
    </section>
  </div>
</div>
`)
