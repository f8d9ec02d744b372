package gavel.course.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns of a roster that can say who a student is, in the order in which they are tried. */
public enum Heading {
  STUDENT("student"),
  ID(
      "id",
      "identifier",
      "studentid",
      "studentnumber",
      "studentno",
      "idnumber",
      "userid",
      "orgdefinedid",
      "학번"),
  LOGIN(
      "sisuserid", "sisloginid", "username", "login", "loginid", "netid", "githubusername", "아이디"),
  EMAIL("email", "emailaddress", "이메일"),
  NAME("name", "fullname", "studentname", "이름", "성명"),
  FIRST_NAME("firstname", "givenname"),
  LAST_NAME("lastname", "surname", "familyname");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> spellings;

  Heading(String... spellings) {
    this.spellings = List.of(spellings);
  }

  public static Optional<Heading> of(String cell) {
    String plain = Names.letters(cell);
    return Stream.of(values()).filter(heading -> heading.spellings.contains(plain)).findFirst();
  }
}
