@param java.util.List<String> faults
@if(!faults.isEmpty())
  <section class="card" id="faults">
    <h2>The course's files need mending</h2>
    @for(String fault : faults)
      <p class="alert comment">${gavel.base.SafeText.escape(fault)}</p>
    @endfor
  </section>
@endif
