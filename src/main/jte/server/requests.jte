@import gavel.base.SafeText
@param java.util.List<gavel.server.store.Requests.Request> requests
@for(var request : requests)
  <div class="finding advice">
    <p class="muted">Asked @template.server.time(request.made())</p>
    <p class="comment">${SafeText.escape(request.question())}</p>
    <p class="comment"><b>Answer:</b> ${SafeText.escape(request.answer().orElse("none yet"))}</p>
  </div>
@endfor
