package gavel.testing;

import gavel.format.Catalog;
import gavel.format.files.ReadingContext;
import gavel.language.Language;
import gavel.language.Source;
import gavel.workbench.Settings;
import gavel.workbench.Workbench;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Workbenches for tests. */
public final class Bench {
  private Bench() {}

  /** {@code variables} are names and values in turn, added to the default environment. */
  public static Workbench open(String sandbox, boolean fresh, String... variables) {
    Map<String, String> environment = new HashMap<>(Cli.defaultEnvironment());
    for (int i = 0; i < variables.length; i += 2) {
      environment.put(variables[i], variables[i + 1]);
    }
    return new Workbench(
        new Settings(environment, sandbox, OptionalInt.empty(), fresh, Optional.empty()));
  }

  /** Skips the test if the language is not installed. */
  public static Source source(Workbench workbench, String name, String text) {
    Language language = workbench.languages().forFile(name).orElseThrow();
    Tools.require(workbench.isInstalled(language), language.name() + " is not installed");
    return Source.of(name, language, text);
  }

  public static void requireLandlock() {
    try (Workbench workbench = open("auto", false)) {
      Tools.require(
          workbench.sandbox().name().equals("landlock"), "this machine offers no Landlock");
    }
  }

  public static Catalog catalog(Path base, Workbench workbench) {
    return new Catalog(
        base,
        new ReadingContext(
            workbench.languages(), workbench::isInstalled, workbench.scratch(), true));
  }
}
