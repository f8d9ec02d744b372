@import gavel.base.*
@import gavel.report.Words
@import gavel.server.web.*
@param Frame frame
@param MarkingRoutes.Page page
!{var assignment = page.standing().assignment();}
<form class="card" id="marks" method="post" autocomplete="off" aria-label="Marks">
  @template.server.key(frame)
  @for(var field : page.fields())
    <input type="hidden" name="before-${field.field()}" value="${field.before()}">
  @endfor
  <div class="row">
    <button class="action" name="go" value="next">Save and next</button>
    <button class="plain" id="save">Save</button>
    <button class="plain" name="go" value="previous">Save and previous</button>
  </div>
  <p class="muted">Enter saves and goes to the next student. Shift+Enter goes to the one before, and Ctrl+Enter stays.</p>
  @if(!page.fault().isEmpty())
    <div class="alert" role="alert">@template.server.message(page.fault())</div>
  @endif
  @for(var mark : assignment.byHand())
    <label>${Words.line(mark.name())}, of ${Decimals.plain(mark.maxScore())} <input name="field-${mark.name()}" value="${page.shown(mark.name())}" inputmode="decimal"></label>
  @endfor
  <label>Comment <textarea name="field-comment" rows="3" maxlength="4000">${page.shown("comment")}</textarea></label>
  @if(!page.places().isEmpty())
    <fieldset>
      <legend>A comment on a line; click the line, or name it</legend>
      <div class="row">
        <label>File
          <select name="place">
            @for(var place : page.places())
              <option value="${place.key()}" data-problem="${place.problem()}" data-file="${place.file()}" selected="${place.key().equals(page.typed("place"))}">${Words.line(place.file() + (assignment.tasks().size() > 1 ? " (" + place.problem() + ")" : ""))}</option>
            @endfor
          </select>
        </label>
        <label>Line <input name="line" value="${page.typed("line")}" inputmode="numeric" size="4"></label>
      </div>
      <label>Text <textarea name="remark" rows="2" maxlength="4000">${page.typed("remark")}</textarea></label>
      @for(var comment : page.comments())
        <p>${Words.line(comment.said().line() + ", " + comment.author() + ": " + Words.clip(comment.said().text(), 40))} <button class="plain" name="remove" value="${comment.id()}">Remove</button></p>
      @endfor
    </fieldset>
  @endif
  @template.server.requests(page.requests())
  @for(var request : page.requests())
    @if(request.answer().isEmpty())
      <input type="hidden" name="request" value="${request.id()}">
      <label>Your answer, which they see at once <textarea name="answer" rows="3" maxlength="4000">${page.typed("answer")}</textarea></label>
    @endif
  @endfor
  @if(!page.typed("answer").isEmpty() && page.requests().stream().allMatch(request -> request.answer().isPresent()))
    <p class="comment">You wrote: ${gavel.base.SafeText.escape(page.typed("answer"))}</p>
  @endif
  <fieldset>
    <legend>Adjustments</legend>
    <label>Points to add, or with a minus to take off <input name="field-add" value="${page.shown("add")}"></label>
    <label>A score in place of the total <input name="field-score" value="${page.shown("score")}" inputmode="decimal"></label>
    <label>Their own due date, such as ${Moment.EXAMPLE}; with no zone, it is in ${gavel.course.assignment.DueDate.zoneOf(assignment.dueDate()).getId()} <input name="field-due" value="${page.shown("due")}"></label>
    <label>Group: the same name for each member <input name="field-group" value="${page.shown("group")}"></label>
  </fieldset>
</form>
