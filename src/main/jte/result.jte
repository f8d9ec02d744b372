@param gavel.report.ResultPage page
@template.layout(title = page.title(), content = @`
@template.result.body(page = page)
`)
