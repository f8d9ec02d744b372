@param gavel.server.web.Frame frame
@param gavel.server.web.AccountRoutes.Account page
@template.server.layout(frame = frame, title = "Your account", content = @`
<h1>Your account</h1>
<form class="card" method="post" action="/account/token">
  @template.server.key(frame)
  <h2>Handing in from a terminal</h2>
  <p>A token lets <code>gavel submit</code> hand in as you, and you can sign in with it. Keep it secret.</p>
  @if(page.token().isEmpty())
    <p>When you make a new one, your earlier tokens stop working.</p>
  @else
    <p>This is the only time that it is shown:</p>
    <pre id="token" tabindex="0">export GAVEL_SERVER=${page.server()}&#10;export GAVEL_TOKEN=${page.token()}</pre>
  @endif
  <button class="action">Make a new token</button>
</form>
<form class="card" method="post" action="/account/link">
  @template.server.key(frame)
  <h2>Signing in on another device</h2>
  @if(!page.link().isEmpty())
    <p>Open this link there. It works once.</p>
    <pre id="link" tabindex="0">${page.link()}</pre>
  @endif
  <button class="action">Make a link</button>
</form>
`)
