package gavel.guest;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.regex.Pattern;

/**
 * Keeps a student's Java away from the state of the tests that share its JVM. gavel rewrites the
 * student's classes: a use of what is {@link #isClosed closed} calls {@link #refuse}, and each way
 * to look up a class or a member comes here, so that reflection cannot reach it either.
 */
public final class Guard {
  /** The test frameworks, and libraries that would change them for a caller. */
  private static final String TEST_CODE =
      "gavel\\.guest|org\\.junit(?!\\.(Assert|Assume|jupiter\\.api\\.(Assertions|Assumptions))\\.)|junit(?!\\.framework\\.Assert\\.)"
          + "|org\\.(mockito|powermock|objenesis|assertj|hamcrest)|net\\.bytebuddy|javassist";

  /** Whatever reads or writes memory, defines classes, loads native code or calls by name. */
  private static final String ESCAPES =
      "(sun|jdk\\.(internal|incubator|jshell|dynalink|jfr)|com\\.sun\\.(management|tools|jdi|jna|beans)"
          + "|javax\\.(management|script|tools)|java\\.lang\\.(instrument|foreign))\\..*"
          + "|java\\.lang\\.management\\.ManagementFactory\\.(getPlatform|newPlatform).*"
          + "|java\\.beans\\.(Beans|Expression|Statement|EventHandler|\\w*Encoder|XMLDecoder|\\w*PropertyDescriptor|EventSetDescriptor)\\..*"
          + "|(java\\.lang\\.|java\\.net\\.URL|java\\.security\\.Secure)ClassLoader\\.(<init>|newInstance)"
          + "|java\\.lang\\.ModuleLayer\\.define.*|java\\.lang\\.constant\\..*\\.resolve.*"
          + "|java\\.lang\\.invoke\\.MethodHandles(\\.privateLookupIn|\\$Lookup\\.(define.*|bind|find(Virtual|Static|Special|Constructor|Class)))"
          + "|java\\.lang\\.(System|Runtime)\\.(load|loadLibrary|setSecurityManager)|java\\.security\\.Provider\\.configure";

  private static final Pattern CLOSED = Pattern.compile("(" + TEST_CODE + ")\\..*|" + ESCAPES);

  /** The methods that this class stands in for. */
  private static final Pattern LOOKUPS =
      Pattern.compile(
          "java\\.lang\\.Class\\.(forName|get(Declared)?(Field|Method|Constructor)s?)|java\\.lang\\.ClassLoader\\.loadClass");

  private Guard() {}

  /** {@code member} is a class's binary name, a dot, and the name of a field or a method. */
  public static boolean isClosed(String member) {
    return CLOSED.matcher(member).matches();
  }

  public static boolean standsInFor(String member) {
    return LOOKUPS.matcher(member).matches();
  }

  @SuppressWarnings("DoNotCallSuggester")
  public static void refuse(String member) {
    throw new SecurityException(
        member + " may not be used here, as it could change the tests' results");
  }

  private static void check(String member) {
    if (isClosed(member) || standsInFor(member)) {
      refuse(member);
    }
  }

  private static <M extends Member> M checked(M member) {
    check(
        member.getDeclaringClass().getName()
            + "."
            + (member instanceof Constructor ? "<init>" : member.getName()));
    return member;
  }

  private static <M extends Member> M[] checked(M[] members) {
    for (M member : members) {
      checked(member);
    }
    return members;
  }

  public static Class<?> forName(String name) throws ClassNotFoundException {
    return forName(name, true, ClassLoader.getSystemClassLoader());
  }

  public static Class<?> forName(String name, boolean initialize, ClassLoader loader)
      throws ClassNotFoundException {
    check(name + ".class");
    return Class.forName(name, initialize, loader);
  }

  public static Class<?> forName(Module module, String name) {
    check(name + ".class");
    return Class.forName(module, name);
  }

  public static Class<?> loadClass(ClassLoader loader, String name) throws ClassNotFoundException {
    check(name + ".class");
    return loader.loadClass(name);
  }

  public static Field getField(Class<?> type, String name) throws NoSuchFieldException {
    return checked(type.getField(name));
  }

  public static Field getDeclaredField(Class<?> type, String name) throws NoSuchFieldException {
    return checked(type.getDeclaredField(name));
  }

  public static Field[] getFields(Class<?> type) {
    return checked(type.getFields());
  }

  public static Field[] getDeclaredFields(Class<?> type) {
    return checked(type.getDeclaredFields());
  }

  public static Method getMethod(Class<?> type, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    return checked(type.getMethod(name, parameters));
  }

  public static Method getDeclaredMethod(Class<?> type, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    return checked(type.getDeclaredMethod(name, parameters));
  }

  public static Method[] getMethods(Class<?> type) {
    return checked(type.getMethods());
  }

  public static Method[] getDeclaredMethods(Class<?> type) {
    return checked(type.getDeclaredMethods());
  }

  public static Constructor<?> getConstructor(Class<?> type, Class<?>... parameters)
      throws NoSuchMethodException {
    return checked(type.getConstructor(parameters));
  }

  public static Constructor<?> getDeclaredConstructor(Class<?> type, Class<?>... parameters)
      throws NoSuchMethodException {
    return checked(type.getDeclaredConstructor(parameters));
  }

  public static Constructor<?>[] getConstructors(Class<?> type) {
    return checked(type.getConstructors());
  }

  public static Constructor<?>[] getDeclaredConstructors(Class<?> type) {
    return checked(type.getDeclaredConstructors());
  }
}
