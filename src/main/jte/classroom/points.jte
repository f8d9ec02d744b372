@import gavel.report.Words
@param java.util.Optional<java.math.BigDecimal> points
<td class="number" data-order="${points.map(Words::number).orElse("-1")}">${points.map(Words::number).orElse("")}</td>
