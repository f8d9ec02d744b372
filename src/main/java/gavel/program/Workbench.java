package gavel.program;

import gavel.sandbox.Sandbox;
import gavel.store.Cache;
import gavel.store.Key;
import gavel.store.Scratch;
import java.util.Map;
import java.util.OptionalInt;

/**
 * All that one command needs to build and run programs. Closing it leaves no process and no file.
 */
public final class Workbench implements AutoCloseable {
  /**
   * What the user chose.
   *
   * @param sandbox auto, none, or a mechanism's name
   * @param fresh whether every run gets a process of its own
   */
  public record Settings(
      Map<String, String> environment, String sandbox, OptionalInt jobs, boolean fresh) {
    public static Settings defaults(Map<String, String> environment) {
      return new Settings(environment, "auto", OptionalInt.empty(), false);
    }
  }

  public Workbench(Settings settings) {}

  public Settings settings() {
    throw new UnsupportedOperationException();
  }

  public Languages languages() {
    throw new UnsupportedOperationException();
  }

  public Scratch scratch() {
    throw new UnsupportedOperationException();
  }

  public Cache cache() {
    throw new UnsupportedOperationException();
  }

  public Sandbox sandbox() {
    throw new UnsupportedOperationException();
  }

  /** Compiles, or takes the build from the cache. Safe to call from several threads at once. */
  public Build build(Source source) {
    throw new UnsupportedOperationException();
  }

  /** Builds one of a problem's own programs; {@code role} is "reference", "checker" and so on. */
  public Program buildTool(String role, Source source) {
    throw new UnsupportedOperationException();
  }

  public boolean isInstalled(Language language) {
    throw new UnsupportedOperationException();
  }

  /**
   * Covers all that decides a run besides source, input and limits: toolchain, sandbox, runner and
   * gavel's build.
   */
  public Key fingerprint(Language language) {
    throw new UnsupportedOperationException();
  }

  /**
   * The user's --jobs, else as many runs under these limits as both the cores and the memory allow.
   */
  public int jobs(Limits limits) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}
}
