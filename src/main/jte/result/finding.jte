@import gavel.judge.result.SubmissionResult
@import gavel.report.*
@param SubmissionResult task
@param int problem
@param Finding finding
!{var quote = ResultPage.quote(task, problem, finding);}
<div class="finding ${finding.kind().label()}">
  <h3>${finding.title()}</h3>
  @for(String note : finding.notes())
    <p>${note}</p>
  @endfor
  @if(quote.isPresent())
    <p class="quote"><a href="#${quote.get().anchor()}">${quote.get().place()}</a> <code>${quote.get().text()}</code></p>
  @endif
  <div class="panels">
    @for(Panel panel : finding.panels())
      @template.result.panel(panel)
    @endfor
  </div>
</div>
