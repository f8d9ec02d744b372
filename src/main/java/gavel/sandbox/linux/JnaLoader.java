package gavel.sandbox.linux;

import gavel.store.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Loads JNA so that it leaves nothing in the user's home, and starts no process. */
final class JnaLoader {
  private JnaLoader() {}

  static synchronized void load(Scratch scratch) {
    Properties settings = System.getProperties();
    // Without a search path of its own, JNA runs ldconfig to make one.
    Map<String, String> wanted =
        Map.of("jna.tmpdir", scratch.newFolder("jna").toString(), "jna.platform.library.path", "");
    List<String> added = new ArrayList<>();
    wanted.forEach(
        (name, value) -> {
          if (settings.putIfAbsent(name, value) == null) {
            added.add(name);
          }
        });
    try {
      Libc.getpgid(0);
    } finally {
      added.forEach(settings::remove);
    }
  }
}
