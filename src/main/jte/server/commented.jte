@param java.util.List<Long> attempts
@for(long id : attempts)
  <p class="card">Staff have commented on <a href="/attempts/${id}">hand-in ${id}</a>, which does not count now.</p>
@endfor
