@import gavel.report.Words
@import gavel.server.client.UploadLimits
@import gavel.server.web.*
@param Frame frame
@param StudentView view
@param String problem = ""
<form class="card" id="upload" method="post" enctype="multipart/form-data" action="${Frame.path("assignments", view.id(), "attempts")}">
  @template.server.key(frame)
  <h2>Hand in files</h2>
  @template.server.admission(frame, view)
  <label>Your files, or a zip of them; ${UploadLimits.LARGEST.toString()} at most
    <input type="file" name="files" multiple required data-largest="${UploadLimits.LARGEST.bytes()}" data-refusal="${UploadLimits.TOO_LARGE}">
  </label>
  @if(problem.isEmpty() && view.assignment().tasks().size() > 1)
    <label>They are for
      <select name="problem">
        <option value="">${view.isAContest() ? "the problem that the file's name tells" : "each problem that a file's name tells"}</option>
        @for(var task : view.assignment().tasks())
          <option value="${task.id()}">${Words.line(view.assignment().titleOf(task))}</option>
        @endfor
      </select>
    </label>
  @else
    <input type="hidden" name="problem" value="${problem}">
  @endif
  <button class="action">Hand in</button>
</form>
