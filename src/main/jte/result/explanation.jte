@import gavel.report.*
@param gavel.judge.result.SubmissionResult.Graded task
@param int problem
@param gavel.author.explain.Explanation found
<div class="finding advice explanation">
  <h3>${found.places().isEmpty() ? "The search for the mistake" : "Where to look"}</h3>
  @for(String sentence : new ExplanationReport(found).sentences())
    <p>${Words.line(sentence)}</p>
  @endfor
  @for(ResultPage.Quote quote : ResultPage.quotes(task, problem, found))
    <p class="quote"><a href="#${quote.anchor()}">${quote.place()}</a> <code>${quote.text()}</code></p>
  @endfor
  @if(found.fix().isPresent())
    <div class="panels">
      @template.result.panel(Panel.ofDiff("the fix, which only staff see", found.fix().get()))
    </div>
  @endif
</div>
