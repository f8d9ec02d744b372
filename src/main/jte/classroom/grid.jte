@import gavel.course.batch.*
@import gavel.report.Words
@import gavel.report.classroom.*
@param ClassPage page
<section class="card" id="students">
  <div class="headline">
    <h2>Students</h2>
    <input id="search" type="search" placeholder="Name or id" aria-label="Find a student">
    <select id="filter" aria-label="Which students to show">
      <option value="all">everyone</option>
      <option value="AC">accepted</option>
      <option value="unaccepted">not accepted</option>
      @for(var outcome : page.outcomes().entrySet())
        <option value="${outcome.getKey()}">${outcome.getValue()}</option>
      @endfor
    </select>
    <span class="muted" id="shown" role="status"></span>
    <span class="muted legend">
      <i class="AC"></i> passed <i class="WA"></i> wrong <i class="TLE"></i> time <i class="MLE"></i> memory
      <i class="OLE"></i> output <i class="RE"></i> crash <i class="CE"></i> no compile <i class="JE"></i> judge error
    </span>
  </div>
  <div class="scroll tall">
    <table id="grid">
      <thead>
        <tr>
          <th aria-sort="ascending"><button>Student</button></th>
          <th class="number"><button>Score</button></th>
          @for(int p = 0; p < page.problems().size(); p++)
            !{ClassMarks.Part problem = page.problems().get(p);}
            <th><button>${page.problems().size() > 1 ? Words.line(problem.id()) : "Result"}</button></th>
            @for(int t = 0; t < problem.tests().size(); t++)
              !{ClassMarks.Column test = problem.tests().get(t);}
              <th class="test${test.counted() ? "" : " extra"}" id="${HardTest.key(p, t)}" title="${Words.line(test.name())}${test.counted() ? "" : ", extra"}${test.hidden() ? ", hidden" : ""}"><button>${ClassPage.heading(test)}</button></th>
            @endfor
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(Marks marks : page.students())
          <tr data-tags="${page.tags(marks)}" data-id="${Words.line(marks.student().id())}">
            <th data-order="${marks.position()}">@template.classroom.student(marks.student()) <span class="muted">${ClassPage.otherName(marks.student())}</span>@if(marks.student().late()) <span class="badge advice">late</span>@endif</th>
            <td class="number" data-order="${marks.score().map(Words::number).orElse("-1")}">${marks.score().map(Words::number).orElse("")}</td>
            @for(int p = 0; p < page.problems().size(); p++)
              !{TaskMarks task = marks.tasks().get(p);}
              <td><span class="badge ${ClassPage.tone(task)}">${ClassPage.outcome(task)}</span></td>
              @if(task.cells().isEmpty())
                <td class="note" colspan="${page.problems().get(p).tests().size()}" title="${Words.line(task.note())}">${Words.line(task.note())}</td>
              @endif
              @for(TaskMarks.Cell cell : task.cells())<td class="${cell.verdict().name()}" title="${Words.line(cell.symptom())}"></td>@endfor
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
