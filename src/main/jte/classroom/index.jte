@import gavel.report.classroom.*
@param ClassPage page
@template.layout(title = page.title() + ": class report", scripted = true, content = @`
<style>
$unsafe{gavel.report.Pages.asset("class.css")}</style>
<header class="headline">
  <h1>${page.title()}</h1>
  <span class="muted" id="headcount">${page.headcount()}</span>
  <button class="link" id="skip">Skip to the students</button>
  <span class="badge advice staff">For staff: shows hidden tests</span>
</header>
@template.classroom.body(page)
<script>
$unsafe{gavel.report.Pages.asset("class.js")}</script>
`)
