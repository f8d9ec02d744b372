@import gavel.report.Words
@import gavel.report.classroom.Scores
@param Scores scores
<section class="card" id="scores">
  <h2>Scores@if(scores.testsOnly()) <span class="muted">from the tests</span>@endif</h2>
  <dl>
    <div><dt>Graded</dt><dd>${scores.values().size()}</dd></div>
    <div><dt>Mean</dt><dd>${scores.mean()}</dd></div>
    <div><dt>Median</dt><dd>${scores.median()}</dd></div>
    <div><dt>Full marks</dt><dd>${scores.fullMarks()}</dd></div>
  </dl>
  <div class="bars">
    !{int index = 0;}
    @for(Scores.Band band : scores.bands())
      <button data-show="band-${index++}" data-words="scored ${band.words()}" title="${Words.count(band.count(), "student")} scored ${band.words()}" disabled="${band.count() == 0}">
        <span class="bar"><b>${band.count() == 0 ? "" : Long.toString(band.count())}</b><svg aria-hidden="true" width="100%" height="${band.height() * 85 / 100}%"></svg></span>
        <span class="muted">${band.label()}</span><span class="unseen">: ${Words.count(band.count(), "student")} scored ${band.words()}</span>
      </button>
    @endfor
  </div>
</section>
