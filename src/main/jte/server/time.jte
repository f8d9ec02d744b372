@param java.time.Instant time
@param boolean exact = false
<%-- This file has no final line break, which would be a space before a comma. --%>
<time datetime="${time.toString()}" class="${exact ? "exact" : null}">${gavel.base.Moment.format(time.atZone(java.time.ZoneOffset.UTC))}</time>