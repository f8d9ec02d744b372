package gavel.server.web;

import gavel.server.store.People.Person;
import java.util.Optional;

/**
 * Who sends a request.
 *
 * @param person whose rights it has
 * @param viewer the member of staff who is viewing the site as that person, if one is
 * @param formKey what their forms must send back; "" for a request with a token
 */
public record Caller(Person person, Optional<String> viewer, String formKey) {
  public String name() {
    return person.name();
  }

  public boolean isStaff() {
    return person.staff();
  }
}
