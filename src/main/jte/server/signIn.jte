@param gavel.server.web.Frame frame
@param gavel.server.web.AccountRoutes.SignIn page
@template.server.layout(frame = frame, title = "Sign in", content = @`
<h1>Sign in</h1>
@if(!page.fault().isEmpty())
  <p class="card alert" role="alert">${page.fault()}</p>
@endif
@if(page.hasProvider())
  <p class="card"><a class="action" href="/sign-in/openid">Sign in with your school's account</a></p>
@endif
<form class="card" method="post" action="/sign-in">
  <label>Your personal link, or your token <input id="secret" name="secret" type="password" autocomplete="off" required></label>
  <button class="action">Sign in</button>
</form>
`)
