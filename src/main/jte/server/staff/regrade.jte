@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StaffRoutes.RegradePage page
@template.server.layout(frame = frame, title = "Regrade", content = @`
<p><a href="report">${Words.line(page.edition().assignment().name())}</a></p>
<h1>Regrade</h1>
<form class="card" method="post" action="regrade">
  @template.server.key(frame)
  @if(page.regrade().isEmpty())
    <p>This grades the attempts again with the problems as they are now. No mark changes until you have seen whose would, and apply it.</p>
    <label>Only this student; leave it empty for the class <input name="student"></label>
    <button class="action">Begin</button>
  @else
    !{var regrade = page.regrade().get();}
    <input type="hidden" name="regrade" value="${regrade.id()}">
    @if(regrade.left() > 0)
      <p id="regrading">${regrade.attempts() - regrade.left()} of ${Words.count(regrade.attempts(), "attempt")} are graded. New hand-ins go first.</p>
    @else
      @if(page.edition().assignment().contest().isPresent())
        <h2>The standing of ${Words.count(page.standings().size(), "team")} would change</h2>
        @for(String line : page.standings())
          <p>${Words.line(line)}</p>
        @endfor
      @endif
      <h2>${Words.count(page.changes().size(), "mark")} would change</h2>
      @if(!page.changes().isEmpty())
        <div class="scroll" tabindex="0" role="group" aria-label="Marks that would change">
          <table id="changes">
            <thead><tr><th>Student</th><th class="number">Tests now</th><th class="number">Tests after</th><th class="number">Mark now</th><th class="number">Mark after</th></tr></thead>
            @for(var change : page.changes())
              <tr>
                <td><a href="${Frame.path("staff", "assignments", page.edition().id(), "students", change.student())}">${Words.line(change.student())}</a></td>
                <td class="number">${change.testsBefore()}</td>
                <td class="number">${change.testsAfter()}</td>
                <td class="number">${change.markBefore()}</td>
                <td class="number">${change.markAfter()}</td>
              </tr>
            @endfor
          </table>
        </div>
      @endif
      <button class="action" name="action" value="apply">Apply</button>
    @endif
    <button class="plain" name="action" value="discard">Discard</button>
  @endif
</form>
`)
