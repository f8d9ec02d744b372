package gavel.server.api;

import java.util.Locale;
import java.util.stream.Stream;

/** The languages under Jobe's ids, with its defaults. */
enum JobeLanguage {
  C("c", "c", "-Wall -Werror -std=c99 -x c", "", 400),
  CPP("cpp", "cpp", "-Wall -Werror", "", 400),
  JAVA("java", "java", "", "-Xrs -Xss8m -Xmx200m", 0),
  NODEJS("javascript", "js", "", "--use_strict", 400),
  PYTHON3("python", "py", "", "-BE", 1000);

  /** Its id in gavel. */
  final String language;

  final String extension;
  final String compileArgs;
  final String interpreterArgs;
  final int megabytes;

  JobeLanguage(
      String language,
      String extension,
      String compileArgs,
      String interpreterArgs,
      int megabytes) {
    this.language = language;
    this.extension = extension;
    this.compileArgs = compileArgs;
    this.interpreterArgs = interpreterArgs;
    this.megabytes = megabytes;
  }

  static Stream<JobeLanguage> all(Installed installed) {
    return Stream.of(values()).filter(one -> installed.has(one.language));
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
