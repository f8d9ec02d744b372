@import gavel.base.Decimals
@param java.util.Optional<java.math.BigDecimal> points
<td class="number" data-order="${points.map(Decimals::plain).orElse("-1")}">${points.map(Decimals::plain).orElse("")}</td>
