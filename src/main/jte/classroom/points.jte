@import gavel.base.Decimals
@param java.util.Optional<java.math.BigDecimal> points
@param String label = null
@param String kind = ""
<td class="number ${kind}" data-label="${label}" data-order="${points.map(Decimals::plain).orElse("-1")}">${points.map(Decimals::plain).orElse("")}</td>
