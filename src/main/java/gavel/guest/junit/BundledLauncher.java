package gavel.guest.junit;

import org.junit.platform.engine.TestEngine;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherFactory;

/** Starts gavel's own JUnit with one engine and no reports, which saves a third of a short run. */
final class BundledLauncher {
  private BundledLauncher() {}

  static Launcher with(String engine) throws ReflectiveOperationException {
    return LauncherFactory.create(
        LauncherConfig.builder()
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enableTestEngineAutoRegistration(false)
            .addTestEngines(
                Class.forName(engine).asSubclass(TestEngine.class).getConstructor().newInstance())
            .build());
  }
}
