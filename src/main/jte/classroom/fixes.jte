@import gavel.report.*
@import gavel.report.classroom.*
@param ClassPage page
@if(!page.fixes().isEmpty())
  <section class="card" id="fixes">
    <h2>Fixes</h2>
    <p class="muted">Each of these changes made every test pass. It may hold a classmate's or the reference's code, so its student sees only the place.</p>
    @for(int i = 0; i < page.fixes().size(); i++)
      !{FixGroup group = page.fixes().get(i);}
      <details>
        <summary class="mistake"><b>${Words.count(group.members().size(), "student")}</b> ${group.summary()}@if(page.problems().size() > 1) <span class="muted">(${Words.line(page.problems().get(group.problem()).id())})</span>@endif
          @for(String line : group.example())
            <code class="${line.startsWith("-") ? "failed" : line.startsWith("+") ? "passed" : null}">${line}</code>
          @endfor
        </summary>
        <div class="finding advice">
          <p><button class="link" data-show="fix-${i}" data-words="${Words.clip(group.summary(), 60)}">Show in the grid</button></p>
          @for(FixGroup.Member member : group.members())
            <p>@template.classroom.student(member.marks().student())</p>
            @template.result.panel(member.diff())
          @endfor
        </div>
      </details>
    @endfor
  </section>
@endif
