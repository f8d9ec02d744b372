package gavel.guest;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program's classes, with fresh static state for every call. */
public final class ResidentProgram {
  /** What gavel renames the main class's static initialiser to, when it can be run again. */
  public static final String INITIALISER = "gavel$initialise";

  private final String mainClass;
  private final Map<String, byte[]> classes;
  private final List<Field> statics = new ArrayList<>();
  private final List<Object> zeros = new ArrayList<>();
  private final List<Method> initialisers = new ArrayList<>();
  private final @Nullable EntryPoint reused;

  /**
   * {@code reusable} means that no class has a static initialiser left, so compiled code can be
   * kept.
   */
  ResidentProgram(String mainClass, Map<String, byte[]> classes, boolean reusable)
      throws ReflectiveOperationException {
    this.mainClass = mainClass;
    this.classes = classes;
    reused = reusable ? loadForReuse() : null;
  }

  private EntryPoint loadForReuse() throws ReflectiveOperationException {
    ClassLoader loader = new ProgramClassLoader();
    for (String name : classes.keySet()) {
      for (Field field : loader.loadClass(name).getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
          field.setAccessible(true);
          statics.add(field);
          zeros.add(field.get(null));
        }
      }
    }
    Class<?> main = loader.loadClass(mainClass);
    for (Method method : main.getDeclaredMethods()) {
      if (method.getName().equals(INITIALISER)) {
        method.setAccessible(true);
        initialisers.add(method);
      }
    }
    return new EntryPoint(main);
  }

  /** The classes for the next run, none of them initialised. */
  EntryPoint load() throws ReflectiveOperationException {
    if (reused != null) {
      return reused;
    }
    ClassLoader loader = new ProgramClassLoader();
    for (String name : classes.keySet()) {
      // This links the class now, as the JVM creates an identity hash when it does so.
      Method[] unused = loader.loadClass(name).getDeclaredMethods();
    }
    return new EntryPoint(loader.loadClass(mainClass));
  }

  /** Runs the code that a fresh JVM would run as the main class's static initialiser. */
  void initialise() throws Throwable {
    try {
      for (Method initialiser : initialisers) {
        initialiser.invoke(null);
      }
    } catch (InvocationTargetException wrapped) {
      throw wrapped.getTargetException();
    }
  }

  void reset() throws IllegalAccessException {
    for (int i = 0; i < statics.size(); i++) {
      statics.get(i).set(null, zeros.get(i));
    }
  }

  private final class ProgramClassLoader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
