package gavel.author.explain.screen;

import gavel.author.explain.change.Change;
import gavel.author.explain.change.Fix;
import gavel.author.explain.code.Code;
import gavel.base.Json;
import gavel.base.Resources;
import gavel.base.store.Data;
import gavel.judge.PreparedProblem;
import gavel.judge.kind.Check.UnitTest;
import gavel.run.Build;
import gavel.run.Program;
import gavel.source.BuildInput;
import gavel.source.Provided;
import gavel.source.Source;
import gavel.source.SourceFile;
import gavel.source.UserFlags;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Builds a {@link Bench} for some fixes, in the way of the program's language. */
record BenchBuilder(
    PreparedProblem problem, Source source, List<Code> files, List<UnitTest> tests, Budget budget) {
  /** A compiler reports only so many errors, and only those of one of its phases. */
  private static final int MOST_COMPILATIONS = 6;

  /** Empty if the program cannot be built so. Fixes that do not compile are left out. */
  Optional<Bench> build(List<Fix> fixes) {
    return files.get(0).isPython() ? interpreted(fixes) : compiled(fixes);
  }

  private Provided provided() {
    return problem.problem().provided(source.language()).withoutBans();
  }

  private Optional<Bench> compiled(List<Fix> fixes) {
    Schema schema = new Schema(files, fixes);
    for (int round = 0; round < MOST_COMPILATIONS && !budget.isSpent(); round++) {
      List<SourceFile> units =
          schema.write().stream().map(file -> file(file.name(), Metering.of(file))).toList();
      Source whole = files.get(0).isJava() ? java(units) : c(units);
      Build build = problem.build(new BuildInput(whole, provided()), budget.cancellation());
      if (build instanceof Build.Built built) {
        return Optional.of(
            new Bench(
                built.program(),
                files.get(0).isJava() ? javaArguments() : List.of(),
                testsFiles(test -> test.suite().given()),
                schema::picks));
      }
      if (((Build.Failed) build)
          .errors().stream().filter(error -> schema.drop(error.line())).toList().isEmpty()) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Optimising would take longer than all the jobs do. */
  private Source c(List<SourceFile> units) {
    String extension = source.language().extensions().get(0);
    List<SourceFile> all = new ArrayList<>();
    // Any flag would rule out the precompiled header.
    String header = "(?m)^[ \\t]*#[ \\t]*include[ \\t]*<bits/stdc\\+\\+\\.h>";
    boolean hasHeader = false;
    for (SourceFile unit : units) {
      String text =
          unit.text()
              .replaceFirst(header + ".*\n\n?", "$0_Pragma(\"GCC optimize \\\\\"O0\\\\\"\") ");
      hasHeader |= !text.equals(unit.text());
      all.add(file(unit.name(), text));
    }
    all.add(file("gavel-screen." + extension, resource("gavel-screen.c")));
    Source whole = source.withUnits(all);
    return hasHeader ? whole : whole.with(UserFlags.parse(List.of("-O0", "-w")));
  }

  private Source java(List<SourceFile> units) {
    List<SourceFile> all = new ArrayList<>(units);
    all.add(file("gavelscreen/Screen.java", resource("Screen.java")));
    if (!tests.isEmpty()) {
      all.add(file("gavelscreen/JUnitRunner.java", resource("JUnitRunner.java")));
      all.addAll(testsFiles(test -> test.code().sources()));
    }
    return new Source(
            source.name(),
            source.language(),
            all,
            source.included(),
            Optional.of("gavelscreen/Screen.java"),
            List.of(),
            source.others())
        .with(UserFlags.parse(List.of("-Xmaxerrs", "5000")));
  }

  private List<String> javaArguments() {
    Stream<String> classes =
        Stream.concat(source.units().stream(), provided().units().stream())
            .sorted(Comparator.comparing(unit -> !source.start().equals(Optional.of(unit.name()))))
            .flatMap(unit -> unit.outlined().outline().offers().stream().sorted());
    return tests.isEmpty() ? Stream.concat(Stream.of("Main"), classes).toList() : List.of("tests");
  }

  /** Python compiles a small file in a moment, so each job gets its own text. */
  private Optional<Bench> interpreted(List<Fix> fixes) {
    Map<Change, Integer> numbers = new LinkedHashMap<>();
    fixes.forEach(
        fix -> fix.changes().forEach(change -> numbers.putIfAbsent(change, numbers.size())));
    Map<String, SourceFile> given = new LinkedHashMap<>();
    Stream.of(
            files.stream().map(code -> file(code.name(), code.text())).toList(),
            source.included(),
            provided().units(),
            provided().data(),
            testsFiles(test -> test.code().sources()),
            testsFiles(test -> test.suite().given()))
        .flatMap(List::stream)
        .forEach(file -> given.putIfAbsent(file.name(), file));
    String settings = settings(List.copyOf(given.keySet()), List.copyOf(numbers.keySet()));
    given.put("gavel-screen.json", file("gavel-screen.json", settings));
    Source driver = source.language().source("gavel_screen", resource("gavel_screen.py"));
    Program program = budget.build(problem, BuildInput.alone(driver));
    return Optional.of(
        new Bench(
            program,
            List.of(),
            List.copyOf(given.values()),
            fix -> Optional.of(fix.changes().stream().map(numbers::get).toList())));
  }

  private String settings(List<String> names, List<Change> changes) {
    return Json.object(
        json -> {
          json.writeStringField(
              "runner", tests.isEmpty() ? "" : tests.get(0).suite().runner().label());
          json.writeStringField("start", source.start().orElse(files.get(0).name()));
          Json.writeTexts(
              json, "suites", tests.stream().map(test -> test.suite().name()).distinct().toList());
          Json.writeTexts(json, "files", names);
          Json.writeTexts(json, "changeable", files.stream().map(Code::name).toList());
          json.writeArrayFieldStart("changes");
          for (Change change : changes) {
            json.writeStartArray();
            json.writeString(change.file().name());
            json.writeNumber(change.file().text().codePointCount(0, change.from()));
            json.writeNumber(change.file().text().codePointCount(0, change.to()));
            json.writeString(change.text());
            json.writeEndArray();
          }
          json.writeEndArray();
        });
  }

  private List<SourceFile> testsFiles(Function<UnitTest, List<SourceFile>> part) {
    Map<String, SourceFile> byName = new LinkedHashMap<>();
    tests.forEach(test -> part.apply(test).forEach(file -> byName.putIfAbsent(file.name(), file)));
    return List.copyOf(byName.values());
  }

  private static SourceFile file(String name, String text) {
    return new SourceFile(name, Data.of(text));
  }

  private static String resource(String name) {
    return Resources.text(BenchBuilder.class, name);
  }
}
