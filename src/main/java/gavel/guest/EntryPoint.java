package gavel.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A program's main method, which fresh and resident JVMs call in the same way. */
final class EntryPoint {
  private final Class<?> mainClass;
  private final Method main;

  /** Follows the java launcher's order: with arguments before without, nearest class first. */
  EntryPoint(Class<?> mainClass) throws NoSuchMethodException {
    this.mainClass = mainClass;
    Optional<Method> withArguments = find(mainClass, String[].class);
    Optional<Method> found = withArguments.isPresent() ? withArguments : find(mainClass);
    if (found.isEmpty()) {
      throw new NoSuchMethodException(mainClass.getName() + ".main");
    }
    main = found.get();
    main.setAccessible(true);
  }

  /** Standard output or error, buffered and flushed as the JDK's own are. */
  static PrintStream printer(OutputStream sink) {
    return new PrintStream(new BufferedOutputStream(sink), true, UTF_8);
  }

  /** Throws whatever the program throws. */
  void call(String[] arguments) throws Throwable {
    // A main that is inherited would leave the class itself uninitialised.
    Class.forName(mainClass.getName(), true, mainClass.getClassLoader());
    try {
      Object receiver = Modifier.isStatic(main.getModifiers()) ? mainClass : newInstance();
      main.invoke(
          receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getTargetException();
    }
  }

  private Object newInstance() throws ReflectiveOperationException {
    Constructor<?> constructor = mainClass.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static Optional<Method> find(Class<?> type, Class<?>... parameters) {
    List<Method> candidates = new ArrayList<>();
    for (Class<?> owner = type;
        owner != null && owner != Object.class;
        owner = owner.getSuperclass()) {
      candidates.addAll(Arrays.asList(owner.getDeclaredMethods()));
    }
    candidates.addAll(Arrays.asList(type.getMethods()));
    for (Method method : candidates) {
      if (method.getName().equals("main")
          && Arrays.equals(method.getParameterTypes(), parameters)
          && method.getReturnType() == void.class
          && !Modifier.isPrivate(method.getModifiers())) {
        return Optional.of(method);
      }
    }
    return Optional.empty();
  }
}
