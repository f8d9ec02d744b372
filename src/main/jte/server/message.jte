@param String text
@for(String line : gavel.base.SafeText.escape(text).lines().toList())
  <p>${line.matches("\\p{Ll}+ .*") ? org.apache.commons.lang3.StringUtils.capitalize(line) : line}${line.matches(".*[.?]") ? "" : "."}</p>
@endfor
