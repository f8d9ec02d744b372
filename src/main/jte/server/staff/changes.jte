@import gavel.report.Words
@param java.util.List<gavel.server.store.History.Change> changes
@if(changes.isEmpty())
  <p class="muted">Nothing has been changed.</p>
@else
  <div class="scroll" tabindex="0" role="group" aria-label="Changes">
    <table class="changes">
      <thead><tr><th>When</th><th>Who</th><th>Student</th><th>What</th></tr></thead>
      @for(var change : changes)
        <tr>
          <td>@template.server.time(change.made(), true)</td>
          <td>${Words.line(change.author())}</td>
          <td>${Words.line(change.student())}</td>
          <td class="comment">${gavel.base.SafeText.escape(change.text())}</td>
        </tr>
      @endfor
    </table>
  </div>
@endif
