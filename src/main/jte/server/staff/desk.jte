@import gavel.base.SafeText
@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param StaffRoutes.Desk page
@template.server.layout(frame = frame, title = "Staff", content = @`
<h1>Staff</h1>
@if(!page.notice().isEmpty())
  <p class="card" id="notice" role="status">${page.notice()}</p>
@endif
@template.server.staff.faults(page.course().faults())
@if(!page.judgeErrors().isEmpty())
  <form class="card" id="judge-errors" method="post" action="/staff/retry">
    @template.server.key(frame)
    <h2>Judge errors</h2>
    <p>These have no score yet. They are tried again by themselves, at growing intervals, and when the course's files change.</p>
    <ul>
      @for(var attempt : page.judgeErrors().stream().limit(100).toList())
        <li><a href="${Frame.path("attempts", attempt.id())}">Hand-in ${attempt.id()}</a> from ${Words.line(attempt.student())}, for ${Words.line(attempt.assignment())}</li>
      @endfor
    </ul>
    <button class="action">Try ${Words.count(page.judgeErrors().size(), "hand-in")} again now</button>
  </form>
@endif
@if(!page.setAside().isEmpty())
  <form class="card" id="set-aside" method="post" action="/staff/student">
    @template.server.key(frame)
    <h2>Work that is set aside</h2>
    <p>These people have work or marks, and no row of the roster looks like theirs. If one is still in the class, say who they are now. That cannot be undone.</p>
    @for(var one : page.setAside())
      <label class="row"><input type="radio" name="earlier" value="${one.user()}" required> ${Words.line(one.user() + ": " + one.fullName() + " " + new java.util.TreeSet<>(one.identifiers()))}</label>
    @endfor
    <label>Student <input name="student" list="students" required autocomplete="off"></label>
    <button class="action" name="action" value="join">Give them this work</button>
  </form>
@endif
@if(!page.requests().isEmpty())
  <section class="card" id="requests">
    <h2>Questions and requests</h2>
    <ul>
      @for(var request : page.requests())
        <li><a href="${page.course().assignment(request.assignment()).flatMap(edition -> edition.assignment().contest()).isPresent() ? Frame.path("assignments", request.assignment(), "questions") : Frame.path("staff", "assignments", request.assignment(), "students", request.student())}">${Words.line(request.student() + ", " + request.assignment())}</a>: ${Words.line(request.question())}</li>
      @endfor
    </ul>
  </section>
@endif
<section class="card">
  <h2>Class reports</h2>
  <ul>
    @for(var edition : page.course().assignments().values())
      <li><a href="${Frame.path("staff", "assignments", edition.id(), "report")}">${Words.line(edition.assignment().name())}</a></li>
    @endfor
  </ul>
  <p>${Words.count(page.waiting(), "job")} in the queue@if(page.waitingSince().isPresent()); the oldest hand-in has waited since @template.server.time(page.waitingSince().get(), true)@endif.</p>
</section>
<form class="card" id="people" method="post" action="/staff/student">
  @template.server.key(frame)
  <h2>People</h2>
  <p>The roster has ${Words.count(page.course().roster().students().size(), "student")}. <code>gavel invite</code> makes links for all of them at once.
    Staff: ${Words.line(String.join(", ", page.staff()))}.</p>
  <label>Student <input name="student" list="students" required autocomplete="off"></label>
  <datalist id="students">
    @for(var student : page.course().roster().students())
      <option value="${student.label()}">${Words.line(student.name())}</option>
    @endfor
  </datalist>
  <div class="row">
    <button class="action" name="action" value="view">View the site as them</button>
    <button class="plain" name="action" value="link">Make them a link</button>
    <button class="plain" name="action" value="revoke">Revoke their access</button>
  </div>
  <details><summary>Changes to access</summary>@template.server.staff.changes(page.changes())</details>
</form>
`)
