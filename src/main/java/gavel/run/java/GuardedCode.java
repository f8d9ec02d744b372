package gavel.run.java;

import gavel.guest.Guard;
import gavel.run.java.jvm.CompiledCode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Keeps a student's classes from tampering with the tests in their JVM. See {@link Guard}. */
final class GuardedCode {
  private static final String GUARD = Type.getInternalName(Guard.class);

  /**
   * These cannot change a result, but can tell a program which test is running, or what it expects.
   */
  private static final Pattern PRYING =
      Pattern.compile(
          "java\\.io\\.FileDescriptor\\..*|java\\.lang\\.(StackWalker|ProcessBuilder|Runtime\\.exec).*"
              + "|java\\.util\\.(jar\\..*|zip\\.ZipFile.*)|.*\\.(getStackTrace|getAllStackTraces|getProtectionDomain)");

  /** With these, a student's own tests could read the reference, where they should test it. */
  private static final Pattern READING_CODE =
      Pattern.compile(
          "java\\.lang\\.(ClassLoader.*|System\\.getProperties|Class\\.(forName|getResource.*|getDeclared(Field|Method|Constructor)s?))|.*\\.(trySet|set)Accessible");

  private static final Pattern TEST_API =
      Pattern.compile(
          "(org\\.(junit(?!\\.(platform|runner\\.notification|internal|jupiter\\.engine))|mockito|assertj|hamcrest)|junit)\\..*");

  private final Map<String, String> superclasses = new HashMap<>();

  private GuardedCode(CompiledCode code) {
    code.classes().values().stream()
        .map(ClassReader::new)
        .forEach(type -> superclasses.put(type.getClassName(), type.getSuperName()));
  }

  static Map<String, byte[]> of(CompiledCode code) {
    GuardedCode guarded = new GuardedCode(code);
    Map<String, byte[]> classes = new TreeMap<>(code.classes());
    classes.replaceAll((name, bytes) -> guarded.rewritten(bytes));
    return classes;
  }

  /** The first use that a person should look at, such as "sun.misc.Unsafe at Stack.java:7". */
  static Optional<String> suspicion(CompiledCode code, boolean areTests) {
    return References.in(code).stream()
        .filter(use -> use.place().line() > 0)
        .filter(
            use ->
                PRYING.matcher(use.name()).matches()
                    || (areTests && READING_CODE.matcher(use.name()).matches())
                    || (Guard.isClosed(use.owner() + "." + use.member())
                        && !(areTests && TEST_API.matcher(use.owner()).matches())))
        .findFirst()
        .map(use -> use.name() + " at " + use.place());
  }

  private byte[] rewritten(byte[] classFile) {
    ClassWriter writer = new ClassWriter(0);
    new ClassReader(classFile)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access,
                  String name,
                  String descriptor,
                  String signature,
                  String[] exceptions) {
                return new GuardedMethod(
                    super.visitMethod(access, name, descriptor, signature, exceptions));
              }
            },
            0);
    return writer.toByteArray();
  }

  /** A member can be reached through a subclass of the student's, so its name is the ancestor's. */
  private String nameOf(String owner, String member) {
    String ancestor = owner;
    while (superclasses.containsKey(ancestor)) {
      ancestor = superclasses.get(ancestor);
    }
    return ancestor.replace('/', '.') + "." + member;
  }

  private final class GuardedMethod extends MethodVisitor {
    GuardedMethod(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (Guard.standsInFor(nameOf(owner, name))) {
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC,
            GUARD,
            name,
            asStatic(opcode == Opcodes.INVOKESTATIC, owner, descriptor),
            false);
      } else {
        refuseIfClosed(owner, name);
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      refuseIfClosed(owner, name);
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitLdcInsn(Object value) {
      if (value instanceof Type type && type.getSort() == Type.OBJECT) {
        refuseIfClosed(type.getInternalName(), "class");
      }
      super.visitLdcInsn(value);
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      super.visitInvokeDynamicInsn(
          name, descriptor, bootstrap, Stream.of(arguments).map(this::guarded).toArray());
    }

    /** For a method reference. */
    private Object guarded(Object argument) {
      if (!(argument instanceof Handle method)) {
        return argument;
      }
      refuseIfClosed(method.getOwner(), method.getName());
      return Guard.standsInFor(nameOf(method.getOwner(), method.getName()))
          ? new Handle(
              Opcodes.H_INVOKESTATIC,
              GUARD,
              method.getName(),
              asStatic(
                  method.getTag() == Opcodes.H_INVOKESTATIC, method.getOwner(), method.getDesc()),
              false)
          : method;
    }

    /** The message of a refusal takes one more place on the stack. */
    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + 1, maxLocals);
    }

    private void refuseIfClosed(String owner, String member) {
      if (Guard.isClosed(nameOf(owner, member))) {
        super.visitLdcInsn(nameOf(owner, member));
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, GUARD, "refuse", "(Ljava/lang/String;)V", false);
      }
    }

    private static String asStatic(boolean isStatic, String owner, String descriptor) {
      return isStatic ? descriptor : "(L" + owner + ";" + descriptor.substring(1);
    }
  }
}
