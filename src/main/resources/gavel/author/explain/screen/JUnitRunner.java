package gavelscreen;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs one test method, with all its cases. A method that needs nothing of JUnit's is simply called, which is far quicker. */
public final class JUnitRunner implements Screen.Runner {
  private Launcher launcher;

  @Override
  public int run(ClassLoader loader, byte[] probe) throws Exception {
    String[] names = new String(probe, "UTF-8").split("[\n#]");
    loader.setDefaultAssertionStatus(true);
    Thread.currentThread().setContextClassLoader(loader);
    Class<?> type = loader.loadClass(names[1]);
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(names[2])) {
          return isPlain(type, method) ? call(type, method) : launch(type, method);
        }
      }
    }
    return Screen.UNSUPPORTED;
  }

  private static boolean isPlain(Class<?> type, Method test) {
    return type.getSuperclass() == Object.class
        && type.getEnclosingClass() == null
        && type.getAnnotations().length == 0
        && type.getDeclaredConstructors()[0].getParameterCount() == 0
        && test.getParameterCount() == 0
        && Arrays.stream(type.getDeclaredFields()).allMatch(field -> field.getAnnotations().length == 0)
        && Arrays.stream(test.getAnnotations()).allMatch(mark -> mark.annotationType().getSimpleName().matches("Test|DisplayName|Timeout|Tag"));
  }

  private static int call(Class<?> type, Method test) throws Exception {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    invokeAll(type, null, "BeforeAll", "BeforeClass");
    Object instance = constructor.newInstance();
    invokeAll(type, instance, "BeforeEach", "Before");
    org.junit.Test old = test.getAnnotation(org.junit.Test.class);
    Class<?> expected = old == null ? org.junit.Test.None.class : old.expected();
    try {
      test.setAccessible(true);
      test.invoke(instance);
      return expected == org.junit.Test.None.class ? Screen.ENDED : Screen.WRONG;
    } catch (InvocationTargetException thrown) {
      Throwable cause = thrown.getCause();
      return expected.isInstance(cause) ? Screen.ENDED : cause instanceof AssertionError ? Screen.WRONG : Screen.CRASHED;
    }
  }

  private static void invokeAll(Class<?> type, Object instance, String... marks) throws Exception {
    for (Method method : type.getDeclaredMethods()) {
      for (Annotation mark : method.getAnnotations()) {
        if (Arrays.asList(marks).contains(mark.annotationType().getSimpleName())) {
          method.setAccessible(true);
          method.invoke(instance);
        }
      }
    }
  }

  private int launch(Class<?> type, Method test) {
    launcher = launcher == null ? LauncherFactory.create() : launcher;
    SummaryGeneratingListener results = new SummaryGeneratingListener();
    launcher.execute(
        LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectMethod(type, test)).build(), results);
    return results.getSummary().getTotalFailureCount() > 0
        ? Screen.WRONG
        : results.getSummary().getTestsSucceededCount() > 0 ? Screen.ENDED : Screen.UNSUPPORTED;
  }
}
