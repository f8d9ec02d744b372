package gavel.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites code that chooses the size of a thread's stack, which no option of the JVM's affects, so
 * that a {@link JvmStack#TRIAL} gets only a share of that stack too.
 */
public final class ThreadStacks {
  /** The system property by which the size is divided, if it is set. */
  static final String DIVISOR = "gavel.stack.divisor";

  private static final String CONSTRUCTOR =
      "(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;Ljava/lang/String;J";
  private static final String BUILDER = "java/lang/Thread$Builder$OfPlatform";

  private ThreadStacks() {}

  /** Returns the same array for a class that chooses no size. */
  public static byte[] divisible(byte[] classFile) {
    String text = new String(classFile, ISO_8859_1);
    if (!text.contains(CONSTRUCTOR) && !text.contains(BUILDER)) {
      return classFile;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(classFile)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String type, String signature, String[] exceptions) {
                return new Dividing(super.visitMethod(access, name, type, signature, exceptions));
              }
            },
            0);
    return writer.toByteArray();
  }

  /** Rewrites a jar's classes in place, apart from Kotlin's library. */
  public static void makeDivisible(Path jar) throws IOException {
    try (FileSystem entries = FileSystems.newFileSystem(jar);
        Stream<Path> all = Files.walk(entries.getPath("/"))) {
      List<Path> own =
          all.filter(file -> file.toString().endsWith(".class") && !file.startsWith("/kotlin"))
              .toList();
      for (Path file : own) {
        byte[] written = Files.readAllBytes(file);
        byte[] rewritten = divisible(written);
        if (rewritten != written) {
          Files.write(file, rewritten);
        }
      }
    }
  }

  private static final class Dividing extends MethodVisitor {
    Dividing(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String type, boolean isInterface) {
      boolean makesAThread = owner.equals("java/lang/Thread") && name.equals("<init>");
      if ((makesAThread && type.equals(CONSTRUCTOR + ")V"))
          || (owner.equals(BUILDER) && name.equals("stackSize"))) {
        divide();
      } else if (makesAThread && type.equals(CONSTRUCTOR + "Z)V")) {
        // The size lies under the last argument, so the two are swapped and swapped back.
        super.visitInsn(Opcodes.DUP_X2);
        super.visitInsn(Opcodes.POP);
        divide();
        super.visitInsn(Opcodes.DUP2_X1);
        super.visitInsn(Opcodes.POP2);
      }
      super.visitMethodInsn(opcode, owner, name, type, isInterface);
    }

    /** Appends {@code / Long.getLong(DIVISOR, 1)}. */
    private void divide() {
      String owner = "java/lang/Long";
      super.visitLdcInsn(DIVISOR);
      super.visitInsn(Opcodes.LCONST_1);
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, owner, "getLong", "(Ljava/lang/String;J)Ljava/lang/Long;", false);
      super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, owner, "longValue", "()J", false);
      super.visitInsn(Opcodes.LDIV);
    }
  }
}
