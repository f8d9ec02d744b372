package gavel.run.java;

import gavel.run.java.jvm.CompiledCode;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds code that could tamper with the tests in its JVM, or with the reporting of their results.
 */
final class TamperingScan {
  private static final Pattern REACHING =
      Pattern.compile(
          "gavel\\.guest\\..*|sun\\..*|jdk\\.internal\\..*|com\\.sun\\.management\\..*|java\\.io\\.FileDescriptor\\..*|java\\.lang\\.(instrument|management|foreign)\\..*"
              + "|java\\.lang\\.(StackWalker|ClassLoader|ProcessBuilder).*|java\\.net\\.URLClassLoader.*|java\\.util\\.(jar\\..*|zip\\.ZipFile.*)"
              + "|java\\.lang\\.Class\\.(forName|getProtectionDomain|getResource.*|getDeclared(Field|Method|Constructor)s?)|.*\\.(trySetAccessible|setAccessible|privateLookupIn|getStackTrace|getAllStackTraces)"
              + "|java\\.lang\\.(System|Runtime)\\.(load|loadLibrary|exec|getProperties|setSecurityManager)|org\\.junit\\.(platform|runner\\.notification|internal|jupiter\\.engine)\\..*");

  private TamperingScan() {}

  static Optional<String> in(CompiledCode code) {
    return References.in(code).stream()
        .filter(use -> use.place().line() > 0 && REACHING.matcher(use.name()).matches())
        .findFirst()
        .map(use -> use.name() + " at " + use.place());
  }
}
