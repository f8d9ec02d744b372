@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StaffRoutes.Report page
!{String id = page.edition().id();}
@template.server.layout(frame = frame, title = page.edition().assignment().name() + ": class report", head = @`
<link rel="stylesheet" href="/assets/class.css">
<script src="/assets/class.js" defer></script>
`, content = @`
<header class="headline" id="live" data-stamp="${page.stamp()}">
  <h1>${page.classPage().title()}</h1>
  <span class="muted" id="headcount">${page.classPage().headcount()}</span>
  <button class="link" id="skip">Skip to the students</button>
  <span class="badge advice staff">For staff: shows hidden tests</span>
</header>
@template.server.staff.faults(page.faults())
<section class="card" id="actions" aria-label="Actions">
  @for(String warning : page.edition().assignment().statementWarnings())
    <p class="alert">${gavel.base.SafeText.escapeLine(warning)}.</p>
  @endfor
  @if(page.waiting() > 0)
    <p class="alert">The work of ${Words.count(page.waiting(), "student")} is being graded. Until then, downloads give them no score.</p>
  @endif
  @if(page.outdated() > 0)
    <p class="alert">The work of ${Words.count(page.outdated(), "student")} was graded before the problems changed. <a href="regrade">See what a regrade would do.</a></p>
  @endif
  <form class="row" method="post" action="release">
    @template.server.key(frame)
    <button class="action" name="released" value="${page.released() ? "false" : "true"}">${page.released() ? "Take back the release" : "Release the marks"}</button>
    <span>${page.released() ? "Students see" : "Students do not see"} your marks and comments${page.released() ? "." : " yet. A release also shows them how hidden tests went."}</span>
  </form>
  <p class="row">
    <a href="regrade">Regrade</a>
    <a href="history">Changes</a>
    <a href="booklet">Print the problems</a>
    <a href="${Frame.path("api", "assignments", id, "gradebook.csv")}">Download the gradebook</a>
    <a href="${Frame.path("api", "assignments", id, "hand-ins.zip")}">Download all hand-ins</a>
  </p>
  <details>
    <summary>A file for a platform to import</summary>
    <form method="post" enctype="multipart/form-data" action="${Frame.path("api", "assignments", id, "import.csv")}">
      @template.server.key(frame)
      <label>Platform
        <select name="platform">
          @for(String platform : java.util.List.of("Canvas", "Moodle", "Blackboard", "Brightspace"))
            <option>${platform}</option>
          @endfor
        </select>
      </label>
      <label>The platform's sheet: its exported gradebook, or Moodle's grading worksheet. By default, the roster <input type="file" name="sheet"></label>
      <label>Column, if it is not named after the assignment <input name="column"></label>
      <label class="row"><input type="checkbox" name="anyway" value="true"> despite warnings</label>
      <button class="action">Download</button>
    </form>
  </details>
</section>
@template.classroom.body(page.classPage())
`)
