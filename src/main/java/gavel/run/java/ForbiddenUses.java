package gavel.run.java;

import gavel.guest.Compilation;
import gavel.run.java.jvm.CompiledCode;
import gavel.source.BuildInput;
import gavel.source.Source;
import gavel.source.outline.JdkClasses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.objectweb.asm.tree.ClassNode;

/** Finds where a source's own classes use what its problem forbids. */
final class ForbiddenUses {
  private final Source source;
  private final List<String> forbidden;
  private final CompiledCode code;
  private final Map<String, Set<String>> ancestors = new HashMap<>();

  /** {@code code} includes the provided classes, which may use anything. */
  ForbiddenUses(BuildInput input, CompiledCode code) {
    source = input.source();
    forbidden = input.provided().requirements().forbidden();
    this.code = code;
  }

  /**
   * Whether the StringBuilder calls that the compiler makes for string concatenation would break a
   * ban.
   */
  static boolean reachStringBuilder(List<String> forbidden) {
    return forbidden.stream()
        .anyMatch(
            name ->
                name.contains("StringBuilder")
                    || name.contains("Appendable")
                    || name.endsWith(".toString"));
  }

  /** Returns one error for each line and ban. */
  List<Compilation.Message> violations() {

    if (forbidden.isEmpty()) {
      return List.of();
    }
    List<References.Use> uses = References.in(code.from(source.units()));
    List<Compilation.Message> found = new ArrayList<>();
    for (String ban : forbidden) {
      List<References.Use> banned = uses.stream().filter(use -> breaks(use, ban)).toList();
      boolean isLocated = banned.stream().anyMatch(use -> use.place().line() > 0);
      banned.stream()
          .filter(use -> !isLocated || use.place().line() > 0)
          .map(
              use ->
                  new Compilation.Message(
                      use.place().file(),
                      isLocated ? use.place().line() : firstMention(use),
                      0,
                      ban
                          + " is forbidden in this problem"
                          + (use.name().startsWith(ban.replace("*", ""))
                              ? ""
                              : ", and " + use.owner() + " builds on it")))
          .forEach(found::add);
    }
    return found.stream()
        .distinct()
        .sorted(
            Comparator.comparing(Compilation.Message::file)
                .thenComparingInt(Compilation.Message::line))
        .toList();
  }

  /**
   * A ban on a class covers its subclasses in the JDK, and a ban on a member covers inherited uses.
   */
  private boolean breaks(References.Use use, String ban) {

    if (ban.endsWith(".*")) {
      return use.owner().startsWith(Strings.CS.removeEnd(ban, "*"))
          && use.owner().lastIndexOf('.') == ban.length() - 2;
    }
    return ancestorsOf(use.owner()).stream()
        .anyMatch(
            type -> {
              String name = type.replace('$', '.');
              boolean isKindOf =
                  type.equals(use.owner())
                      || (!code.classes().containsKey(use.owner())
                          && JdkClasses.named(type).filter(Class::isInterface).isEmpty());
              return (isKindOf && name.equals(ban)) || (name + "." + use.member()).equals(ban);
            });
  }

  /** The class itself, and all its superclasses and interfaces. */
  private Set<String> ancestorsOf(String className) {
    Set<String> known = ancestors.get(className);
    if (known == null) {
      known =
          Stream.concat(
                  Stream.of(className),
                  parentsOf(className).flatMap(parent -> ancestorsOf(parent).stream()))
              .collect(Collectors.toSet());
      ancestors.put(className, known);
    }
    return known;
  }

  private Stream<String> parentsOf(String className) {
    byte[] own = code.classes().get(className);
    if (own != null) {
      ClassNode type = References.read(own);
      return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
          .map(name -> name.replace('/', '.'));
    }
    return JdkClasses.named(className).stream()
        .flatMap(
            type ->
                Stream.<Class<?>>concat(
                    Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces())))
        .map(Class::getName);
  }

  private int firstMention(References.Use use) {
    Pattern name =
        Pattern.compile(
            "(?!\\s*(import |//|/?\\*)).*\\b"
                + Pattern.quote(StringUtils.substringAfterLast("." + use.name(), '.'))
                + "\\b.*");
    List<String> lines =
        source.units().stream()
            .filter(file -> file.name().equals(use.place().file()))
            .flatMap(file -> file.text().lines())
            .toList();
    return 1
        + IntStream.range(0, lines.size())
            .filter(i -> name.matcher(lines.get(i)).matches())
            .findFirst()
            .orElse(0);
  }
}
