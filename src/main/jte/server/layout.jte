@import gavel.report.Words
@import gavel.server.web.Frame
@param Frame frame
@param String title
@param gg.jte.Content content
@param gg.jte.Content head = null
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${Words.line(title)} · ${Words.line(frame.course())}</title>
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/page.css">
<link rel="stylesheet" href="/assets/site.css">
<script src="/assets/site.js" defer></script>
<script src="/assets/contest.js" defer></script>
${head}
</head>
<body>
<nav id="site" aria-label="Site">
  <a href="/"><b>${Words.line(frame.course())}</b></a>
  @if(frame.isStaff())
    <a href="/staff">Staff</a>
  @endif
  @if(frame.caller().isPresent())
    !{var caller = frame.caller().get();}
    @if(caller.viewer().isPresent())
      <form method="post" action="/stop-viewing" class="end">
        @template.server.key(frame)
        <span class="badge advice">Viewing as ${Words.line(caller.name())}</span>
        <button class="plain">Stop</button>
      </form>
    @else
      <a href="/account" class="end">${Words.line(caller.name())}</a>
      <form method="post" action="/sign-out">
        @template.server.key(frame)
        <button class="plain">Sign out</button>
      </form>
    @endif
  @endif
</nav>
<main>
${content}
</main>
<footer>gavel ${gavel.base.Resources.version()}</footer>
</body>
</html>
