@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param ProblemRoutes.Page page
!{StudentView view = page.view();}
!{String here = Frame.path("assignments", view.id(), "problems", page.problem().id());}
@template.server.layout(frame = frame, title = page.problem().name(), head = @`
<link rel="stylesheet" href="/assets/katex/dist/katex.min.css">
<link rel="stylesheet" href="/assets/codemirror/lib/codemirror.css">
<link rel="stylesheet" href="/assets/editor.css">
<script src="/assets/katex/dist/katex.min.js" defer></script>
<script src="/assets/codemirror/lib/codemirror.js" defer></script>
<script src="/assets/codemirror/addon/mode/simple.js" defer></script>
@for(String mode : java.util.List.of("clike", "python", "javascript", "go", "rust"))
  <script src="/assets/codemirror/mode/${mode}/${mode}.js" defer></script>
@endfor
<script src="/assets/problem.js" defer></script>
`, content = @`
<p><a href="${Frame.path("assignments", view.id())}">${Words.line(view.assignment().name())}</a></p>
<h1>${Words.line(page.problem().name())}</h1>
@template.server.dates(view)
<article class="card statement">
  $unsafe{page.statement()}
  <h2>Limits</h2>
  @for(String line : page.limits())
    <p>${line}</p>
  @endfor
  @for(ProblemRoutes.Sample sample : page.samples())
    <h2>${Words.line(sample.name())}</h2>
    <div class="panels">
      <figure><figcaption>Input</figcaption><pre tabindex="0">${sample.input()}</pre></figure>
      <figure><figcaption>Answer</figcaption><pre tabindex="0">${sample.answer()}</pre></figure>
    </div>
  @endfor
</article>
<form class="card" id="editor" method="post" enctype="multipart/form-data" action="${Frame.path("assignments", view.id(), "attempts")}" data-problem="${here}">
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
  @if(page.takesOwnInput())
    <label>An input of your own <textarea id="input" rows="4" spellcheck="false">${page.samples().isEmpty() ? "" : "\n" + page.samples().get(0).input()}</textarea></label>
    <button class="plain" type="button" id="run">Run on this input</button> <span class="muted">This uses no attempt.</span>
    <div id="outcome" role="status"></div>
  @endif
  <p><button class="action">Hand in this program</button></p>
</form>
@template.server.upload(frame = frame, view = view, problem = page.problem().id())
`)
