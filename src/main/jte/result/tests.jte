@import gavel.judge.result.*
@import gavel.report.*
@param gavel.judge.result.SubmissionResult.Graded task
!{GradeResult result = task.result();}
<h3>Tests</h3>
<div class="scroll" tabindex="0" role="group" aria-label="Tests">
  <table class="tests">
    <thead>
      <tr>
        <th>Test</th>
        <th>Verdict</th>
        <th class="number">CPU time, of ${gavel.base.Durations.format(result.limits().time())}</th>
        <th class="number">Memory, of ${result.limits().memory().toString()}</th>
      </tr>
    </thead>
    @for(Section section : Section.of(result))
      <tbody>
        <tr><th colspan="4">${section.heading(task)}</th></tr>
        @for(TestResult test : section.ran())
          <tr>
            <td>${Words.test(test)}</td>
            <td><span class="badge ${Finding.Kind.of(test).label()}">${Words.verdict(test)}</span></td>
            @for(Meter meter : java.util.List.of(Meter.time(test, result.limits()), Meter.memory(test, result.limits())))
              <td class="number">${meter.figure()}@if(meter.percent().isPresent())<meter max="100" low="50" high="99" optimum="0" value="${meter.percent().getAsInt()}" title="${meter.share()} of the limit"></meter>@endif</td>
            @endfor
          </tr>
        @endfor
        @if(section.skipped().isPresent())
          <tr><td colspan="4" class="muted">${section.skipped().get()}</td></tr>
        @endif
      </tbody>
    @endfor
  </table>
</div>
