@param String title
@param gg.jte.Content content
@param boolean scripted = false
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${scripted ? "; script-src 'unsafe-inline'" : ""}">
<title>${title}</title>
<style>
$unsafe{gavel.report.Pages.asset("page.css")}</style>
</head>
<body>
<main>
${content}
</main>
<footer>Graded by gavel ${gavel.base.Resources.version()}</footer>
</body>
</html>
