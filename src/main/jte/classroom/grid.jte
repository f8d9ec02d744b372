@import gavel.base.Decimals
@import gavel.course.marks.*
@import gavel.report.Words
@import gavel.report.classroom.*
@param ClassPage page
!{boolean several = page.problems().size() > 1;}
!{boolean adjusted = page.showsTestScores();}
<section class="card" id="students">
  <div class="headline">
    <h2 tabindex="-1">Students</h2>
    <input id="search" type="search" placeholder="Name or id" aria-label="Find a student">
    <select id="filter" aria-label="Which students to show">
      <option value="all">everyone</option>
      @for(Filter filter : page.filters())
        <option value="${filter.key()}">${filter.words()} (${page.count(filter)})</option>
      @endfor
    </select>
    <span class="muted" id="shown" role="status"></span>
    <button class="link" id="clear" hidden>Clear the filter</button>
  </div>
  @template.classroom.legend()
  <div class="scroll tall">
    <table id="grid">
      <thead>
        <tr>
          <th id="by-name"><button>Student</button></th>
          <th id="by-score" class="number"><button>Score</button></th>
          @if(adjusted)
            <th id="by-tests" class="number"><button>From tests</button></th>
          @endif
          @for(int m = 0; m < page.byHand().size(); m++)
            <th id="by-hand-${m}" class="number"><button>${Words.line(page.byHand().get(m).name())} <br>of ${Decimals.plain(page.byHand().get(m).maxScore())}</button></th>
          @endfor
          @for(int p = 0; several && p < page.problems().size(); p++)
            <th id="points-${p}" class="number"><button>${Words.line(page.problems().get(p).id())} <br>${ClassPage.outOf(page.problems().get(p)).strip()}</button></th>
          @endfor
          @for(int p = 0; p < page.problems().size(); p++)
            !{ClassMarks.Part problem = page.problems().get(p);}
            <th id="result-${p}"><button>${several ? Words.line(problem.id()) : "Result"}</button></th>
            @for(int t = 0; t < problem.tests().size(); t++)
              !{ClassMarks.Column test = problem.tests().get(t);}
              <th class="test${test.counted() ? "" : " extra"}" id="${HardTest.key(p, t)}" title="${Words.line(test.name())}${test.counted() ? "" : ", not in the verdict"}${test.hidden() ? ", hidden" : ""}"><button tabindex="-1">${ClassPage.heading(test)}</button></th>
            @endfor
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(StudentMarks marks : page.students())
          <tr data-tags="${page.tags(marks)}" data-names="${ClassPage.names(marks.student())}">
            <th scope="row" data-order="${marks.position()}" title="${page.note(marks)}">
              <div>
                @template.classroom.student(marks.student())
                <span class="muted">${ClassPage.otherName(marks.student())}</span>
                @if(marks.student().late())
                  <span class="badge advice">late</span>
                @endif
                @if(marks.circumstances().decidesTheMark())
                  <span class="badge adjusted">adjusted</span>
                  <p class="muted">${ClassPage.adjustment(marks.circumstances())}</p>
                @endif
              </div>
            </th>
            @template.classroom.points(points = marks.score(), kind = "total")
            @if(adjusted)
              @template.classroom.points(points = marks.testScore(), label = "from tests:")
            @endif
            @for(var mark : page.byHand())
              @template.classroom.points(points = marks.circumstances().pointsFor(mark), label = Words.line(mark.name()) + ":")
            @endfor
            @for(int p = 0; several && p < page.problems().size(); p++)
              @template.classroom.points(points = java.util.Optional.ofNullable(marks.tasks().get(p).points()), kind = "part")
            @endfor
            @for(int p = 0; p < page.problems().size(); p++)
              !{ProblemMarks task = marks.tasks().get(p);}
              <td class="result" data-label="${several ? ClassPage.points(page.problems().get(p), task) : null}"><span class="badge ${ClassPage.tone(task)}">${ClassPage.outcome(task)}</span></td>
              @if(task.cells().isEmpty())
                <td class="note" colspan="${page.problems().get(p).tests().size()}" title="${Words.line(task.note())}">${Words.line(task.note())}</td>
              @endif
              @for(ProblemMarks.Cell cell : task.cells())<td class="${cell.verdict().name()}" title="${Words.line(cell.symptom())}"></td>@endfor
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p id="detail" role="status">Tap or click a cell, or reach it with the arrow keys, to read what happened.</p>
</section>
