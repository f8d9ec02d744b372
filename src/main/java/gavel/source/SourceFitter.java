package gavel.source;

import gavel.base.store.Data;
import gavel.source.outline.Outline.Trait;
import gavel.source.outline.Outlined;
import gavel.source.outline.TopLevelClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Removes from a source whatever the problem provides, and decides where the program starts. */
record SourceFitter(Source own, Provided provided) {
  Source joined() {
    List<SourceFile> units = new ArrayList<>();
    List<SourceFile> tests = new ArrayList<>(own.ownTests());
    List<SourceFile> others = new ArrayList<>(own.others());
    for (SourceFile file : own.units()) {
      Outlined outlined = file.outlined();
      if (provided.requirements().unit().isUsed()
          && own.language().buildsClasses()
          && outlined.outline().has(Trait.UNIT_TEST)
          && provided.needs().stream().noneMatch(outlined::meets)) {
        tests.add(file);
      } else if (!provided.replaces(outlined, own.language())) {
        SourceFile fitted =
            own.language().buildsClasses() ? without(file, provided::hasClass) : file;
        units.add(fitted);
        if (!fitted.equals(file)) {
          others.add(file);
        }
      }
    }
    return new Source(
        own.name(),
        own.language(),
        units,
        own.included(),
        start(units),
        provided.requirements().unit().ownTests().isEmpty() ? List.of() : ownTests(tests),
        others);
  }

  private Optional<String> start(List<SourceFile> units) {
    List<Outlined> outlines = units.stream().map(SourceFile::outlined).toList();
    Predicate<String> isLeft = name -> units.stream().anyMatch(unit -> unit.name().equals(name));
    return provided
        .driver(() -> outlines)
        .or(
            () ->
                provided
                    .requirements()
                    .main()
                    .flatMap(
                        main ->
                            outlines.stream()
                                .filter(unit -> unit.starts() && unit.isNamed(main))
                                .map(Outlined::path)
                                .findFirst()))
        .or(() -> own.start().filter(isLeft));
  }

  /**
   * The student's tests, which will run on the reference. Copies of the problem's tests are
   * dropped.
   */
  private List<SourceFile> ownTests(List<SourceFile> tests) {
    Set<String> problemsTests =
        provided.requirements().unit().tests().stream()
            .map(SourceFitter::withoutWhitespace)
            .collect(Collectors.toSet());
    Predicate<String> taken =
        name -> provided.hasSupportClass(name) || provided.solutionHasClass(name);
    return tests.stream()
        .filter(file -> !problemsTests.contains(withoutWhitespace(file)))
        .filter(
            file ->
                file.outlined().outline().offers().isEmpty()
                    || !file.outlined().outline().offers().stream().allMatch(taken))
        .map(file -> without(file, taken))
        .toList();
  }

  private static String withoutWhitespace(SourceFile file) {
    return StringUtils.deleteWhitespace(file.text());
  }

  static SourceFile without(SourceFile file, Predicate<String> unwanted) {
    return file.outlined().outline().offers().stream().anyMatch(unwanted)
        ? new SourceFile(file.name(), Data.of(TopLevelClasses.without(file.text(), unwanted)))
        : file;
  }
}
