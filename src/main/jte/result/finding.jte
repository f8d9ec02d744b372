@import gavel.report.*
@param Finding finding
<div class="finding ${finding.kind().label()}">
  <h3>${finding.title()}</h3>
  @for(String note : finding.notes())
    <p>${note}</p>
  @endfor
  <div class="panels">
    @for(Panel panel : finding.panels())
      @template.result.panel(panel)
    @endfor
  </div>
</div>
