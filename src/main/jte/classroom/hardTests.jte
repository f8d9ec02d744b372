@import gavel.report.Words
@import gavel.report.classroom.*
@param ClassPage page
!{var tests = page.hardTests();}
<section class="card" id="hard-tests">
  <h2>Tests that fail most</h2>
  @if(tests.isEmpty())
    <p class="muted">No test was failed.</p>
  @else
    <div class="scroll">
      <table>
        <thead><tr><th>Test</th><th class="number">Failed</th><th>Most often</th></tr></thead>
        @for(HardTest hard : tests)
          !{String name = Words.line((page.problems().size() > 1 ? hard.problem() + " / " : "") + hard.test().name());}
          <tr>
            <td>
              <button class="link" data-show="${hard.key()}" data-words="failed ${name}">${name}</button>
              <span class="muted">${hard.test().counted() ? "" : "not in the verdict"} ${hard.test().hidden() ? "hidden" : ""}</span>
            </td>
            <td class="number">${hard.failed()} of ${hard.ran()}<span class="share"><svg aria-hidden="true" height="100%" width="${100 * hard.failed() / hard.ran()}%"></svg></span></td>
            <td>${Words.line(hard.commonest())} <span class="muted">×${hard.alike()}</span></td>
          </tr>
        @endfor
      </table>
    </div>
  @endif
</section>
