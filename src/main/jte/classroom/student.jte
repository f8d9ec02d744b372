@import gavel.report.Words
@import gavel.report.classroom.ClassPage
@param gavel.course.roster.Student student
<a href="${ClassPage.link(student)}">${Words.line(student.label())}</a>
