@import gavel.report.Words
@import gavel.report.classroom.*
@param ClassPage page
!{var all = page.copies();}
@if(!all.isEmpty())
  <section class="card" id="copies">
    <details>
      <summary><h2>The same apart from white space <span class="muted">(${all.size()})</span></h2></summary>
      <p class="muted">Short programs and untouched starter code can be the same by chance.</p>
      @for(Copies copies : all)
        <p class="members">
          <b>${Words.line(page.problems().get(copies.problem()).id())}</b>
          @for(var marks : copies.students())
            @template.classroom.student(marks.student())
          @endfor
        </p>
      @endfor
    </details>
  </section>
@endif
