@param java.time.Instant time
@param boolean exact = false
<time datetime="${time.toString()}" class="${exact ? "exact" : null}">${gavel.base.Moment.format(time.atZone(java.time.ZoneOffset.UTC))}</time><%--
--%>
