package gavel.author.explain;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.author.explain.change.Fix;
import gavel.author.explain.change.Peers;
import gavel.author.explain.change.Proposals;
import gavel.author.explain.change.Scopes;
import gavel.author.explain.change.Wording;
import gavel.author.explain.code.Code;
import gavel.source.Languages;
import gavel.source.outline.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProposalsTest {
  private static final Languages LANGUAGES = Languages.load(Map.of());

  private static List<Fix> proposals(Code code, String language, String... peers) {
    return Proposals.of(
        LANGUAGES.all().stream().filter(one -> one.id().equals(language)).findFirst().orElseThrow(),
        List.of(code),
        new Peers(Stream.of(peers).map(code::with).toList()),
        List.of(new Wording.Mismatch("Leap Year\n", "Leap year\n")));
  }

  private static Code code(String language, String text) {
    return new Code("main." + language, text, Syntax.ofLanguage(language));
  }

  private static String inAFunction(String language, String body) {
    String lines = body.replace("~", "\n");
    return switch (language) {
      case "python" -> "def f(a, n):\n" + lines.indent(1);
      case "java" -> "class A { int f(int[] a, int n) {\n" + lines + "\n} }";
      default -> "int f(int a[], int n) {\n" + lines + "\n}";
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          c | for (int i = 0; i < n; i++) g(i); | for (int i = 0; i <= n; i++) g(i); | 2 | in the loop's condition
          c | for (int i = 1; i < n; i++) g(i); | for (int i = 0; i < n; i++) g(i); | 2 | in the loop's start value
          c | for (int i = 0; i < n; n++) g(i); | for (int i = 0; i < n; i++) g(i); | 2 | in the loop's update step
          c | int s;~s += n; | int s = 0;~s += n; | 2 | in a variable's declaration
          c | int s = n;~printf("%d %d", n, s); | long long s = n;~printf("%d %lld", n, s); | 2 | in a variable's declaration
          c | scanf("%d", n); | scanf("%d", &n); | 2 | in how the input is read
          c | if (n = 1) g(); | if (n == 1) g(); | 2 | in the 'if' condition
          c | g();~puts("Leap year"); | g();~puts("Leap Year"); | 3 | in what is printed
          c | return n + 1 / 2; | return (n + 1) / 2; | 2 | in the return statement
          java | int s = n * n;~return 0; | long s = n * n;~return 0; | 2 | in a variable's declaration
          java | return a[a.length]; | return a[a.length - 1]; | 2 | in the return statement
          python | for x in a:~ n += x~ return n | for x in a:~ n += x~return n | 4 | in the return statement
          python | n += 1 | n += 1~return n | 2 | by adding code after it
          python | n = totl | n = a | 2 | in how a variable is set
          c | if (n) g();~if (*a) h(); | if (n) g();~else if (*a) h(); | 3 | in the use of 'if' or 'else'
          c | g();~puts("here"); | g(); | 3 | by removing code
          c | int j = 2;~a[n] = 0; | int j = 2;~a[n - j] = 0; | 3 | in how a variable is set
          c | n = getchar();~while (n > 0)~g(n); | n = getchar();~while (n > 0)~{ g(n); n = getchar(); } | 4 | by adding code after it
          java | String s = g();~if (s == "y") h(); | String s = g();~if (s.equals("y")) h(); | 3 | in the 'if' condition
          python | return max(a[:-1]) | return max(a) | 2 | in the return statement
          python | for i in range(n):~ g(i) | for i in range(1, n):~ g(i) | 2 | in what the loop goes through
          """)
  void aUsualSlipIsUndoneAndItsPlaceIsNamed(
      String language, String wrong, String right, int line, String reason) {
    Code code = code(language, inAFunction(language, wrong));
    List<String> wanted = inAFunction(language, right).lines().toList();

    Fix fix =
        proposals(code, language).stream()
            .filter(
                one ->
                    one.textOf(code)
                        .lines()
                        .filter(text -> !text.isBlank())
                        .toList()
                        .equals(wanted))
            .findFirst()
            .orElseThrow();

    assertThat(Places.of(fix).get(0)).isEqualTo(new Explanation.Place(code.name(), line, reason));
  }

  @Test
  void aPeersStatementArrivesInTheStudentsNames() {
    String wrong = "def f(xs):\n  total = 0\n  for x in xs:\n    total += x\n  return total\n";
    String peer = "def f(v):\n\ts = 0\n\tfor e in v:\n\t\ts += e * e % 7\n\treturn s\n";
    Code code = code("python", wrong);

    assertThat(proposals(code, "python", peer))
        .extracting(fix -> fix.textOf(code))
        .contains(wrong.replace("+= x", "+= x * x % 7"));
  }

  @Test
  void noFixReplacesMostOfAProgram() {
    Code code = code("python", "a = one()\nb = two(a)\nc = three(b)\nshow(c)\n");

    assertThat(proposals(code, "python", "a = uno()\nb = dos(a)\nc = tres(b)\nshow(c)\n"))
        .extracting(fix -> fix.textOf(code))
        .anyMatch(text -> text.contains("uno") && text.contains("dos"))
        .noneMatch(text -> text.contains("uno") && text.contains("dos") && text.contains("tres"));
  }

  @Test
  void noFixSkipsMostOfAProgramByReturningEarly() {
    Code code =
        code("python", inAFunction("python", "b = one(a)~c = two(b)~d = three(c)~return d"));

    assertThat(proposals(code, "python", inAFunction("python", "return solve(one(a))")))
        .extracting(fix -> fix.textOf(code))
        .noneMatch(text -> text.matches("(?s).*return solve.*two.*"));
  }

  @Test
  void aFixThatUsesANameOutsideItsScopeIsNotAllowed() {
    Code code = code("c", "int f(int n) {\nfor (int i = 0; i < n; i++) {\nn--;\ng(i);\n}\n}\n");
    Map<Boolean, List<String>> texts =
        proposals(code, "c").stream()
            .collect(
                Collectors.partitioningBy(
                    new Scopes()::allow,
                    Collectors.mapping(fix -> fix.textOf(code), Collectors.toList())));

    assertThat(texts.get(false)).anyMatch(text -> text.contains("}\ng(i);"));
    assertThat(texts.get(true)).isNotEmpty().noneMatch(text -> text.contains("}\ng(i);"));
  }

  @Test
  void aFixThatReadsAVariableBeforeItHasAValueIsNotAllowed() {
    Code code = code("c", inAFunction("c", "int c;~c = getchar();~return c;"));

    assertThat(proposals(code, "c"))
        .filteredOn(
            fix -> !fix.textOf(code).contains("getchar") && fix.textOf(code).contains("int c;"))
        .isNotEmpty()
        .noneMatch(new Scopes()::allow);
  }

  /** A peer need not compile, and macros can make any text a program. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          c | int s , * p ; do { s = a [ n ] + 1 ; } while ( n ) ; if ( n ) puts ( "a" ) ; else for ( ; ; ) n ++ ;
          python | s = 0 ~for x in a : ~ if x < n : s += x ~ else : ~  print ( "a" , - x ) ~return s
          """)
  void textWithTokensMissingStillGivesFixesThatCanBeDescribed(String language, String body) {
    String whole = inAFunction(language, body);
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      String broken =
          Pattern.compile("\\w+|\\S")
              .matcher(whole)
              .replaceAll(token -> random.nextInt(10) == 0 ? "" : "$0");
      Code code = code(language, broken);

      assertThat(proposals(code(language, whole), language, broken)).isNotEmpty();
      for (Fix fix : proposals(code, language, whole)) {
        assertThat(Places.of(fix)).hasSizeBetween(1, Fix.MOST_PLACES);
      }
    }
  }
}
