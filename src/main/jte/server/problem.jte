@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param ProblemRoutes.Page page
!{StudentView view = page.view();}
!{String here = Frame.path("assignments", view.id(), "problems", page.problem().id());}
@template.server.layout(frame = frame, title = page.sheet().title(), head = @`
@template.server.formulas()
<link rel="stylesheet" href="/assets/codemirror/lib/codemirror.css">
<link rel="stylesheet" href="/assets/editor.css">
<script src="/assets/codemirror/lib/codemirror.js" defer></script>
<script src="/assets/codemirror/addon/mode/simple.js" defer></script>
@for(String mode : java.util.List.of("clike", "python", "javascript", "go", "rust"))
  <script src="/assets/codemirror/mode/${mode}/${mode}.js" defer></script>
@endfor
<script src="/assets/problem.js" defer></script>
`, content = @`
<p><a href="${Frame.path("assignments", view.id())}">${Words.line(view.assignment().name())}</a></p>
<h1>${Words.line(page.sheet().title())}</h1>
@template.server.dates(view)
@template.server.sheet(frame, page.sheet())
<form class="card" id="editor" method="post" autocomplete="off" enctype="multipart/form-data" action="${Frame.path("assignments", view.id(), "attempts")}" data-problem="${here}" data-user="${page.draft().person()}" data-version="${page.draft().version()}">
  @template.server.key(frame)
  <input type="hidden" name="problem" value="${page.problem().id()}">
  <h2>Type your program</h2>
  @template.server.admission(frame, view)
  <div class="row">
    <label>Language
      <select id="language">
        @for(var language : page.languages())
          <option value="${language.id()}" data-extensions="${String.join(" ", language.extensions())}">${Words.line(language.name())}</option>
        @endfor
      </select>
    </label>
    <label>File name <input name="name" value="${page.draft().name()}" required autocapitalize="off" spellcheck="false"></label>
  </div>
  <%-- HTML drops a first line break, so one is added. --%>
  <textarea name="source" aria-label="Your program" rows="16">${"\n" + page.draft().source()}</textarea>
  <p class="muted">Tab indents; press Esc first to leave the editor with it. <span id="saved" role="status"></span></p>
  <p class="alert" id="clash" role="alert" hidden>
    Another tab or device has saved a different draft.
    <button class="plain" type="button" id="keep">Keep this one</button> <button class="plain" type="button" id="drop">Load the other</button>
  </p>
  @if(page.takesOwnInput())
    <label>An input of your own <textarea id="input" rows="4" spellcheck="false">${page.sheet().samples().isEmpty() ? "" : "\n" + page.sheet().samples().get(0).input()}</textarea></label>
    <button class="plain" type="button" id="run">Run on this input</button> <span class="muted">This uses no attempt.</span>
    <div id="outcome" role="status"></div>
  @endif
  <p><button class="action">Hand in this program</button></p>
</form>
@template.server.upload(frame = frame, view = view, problem = page.problem().id())
`)
