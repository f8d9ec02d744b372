package gavel.run.java.resident;

import static java.util.Objects.requireNonNull;

import gavel.guest.ResidentProgram;
import gavel.guest.ResidentRun;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A program rewritten for a resident JVM.
 *
 * @param reusable whether zeroing its static fields and running the main class's initialiser again
 *     gives the state of a fresh start; otherwise each run loads the classes anew
 */
public record ResidentCode(String mainClass, Map<String, byte[]> classes, boolean reusable) {
  private static final String HOOKS = Type.getInternalName(ResidentRun.class);

  /** Empty unless all that the program uses is known to be safe. */
  public static Optional<ResidentCode> of(String mainClass, Map<String, byte[]> files) {
    Map<String, ClassNode> classes = new LinkedHashMap<>();
    try {
      files.forEach(
          (name, bytes) ->
              new ClassReader(bytes)
                  .accept(classes.computeIfAbsent(name, absent -> new ClassNode()), 0));
      if (!new ResidentSafety(classes.values()).isSafe()) {
        return Optional.empty();
      }
      ClassNode main = requireNonNull(classes.get(mainClass));
      // Any other class is initialised on first use, at a moment that only the JVM knows.
      boolean reusable =
          (main.access & (Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE)) == 0
              && classes.values().stream()
                  .allMatch(type -> type.name.equals(main.name) || initialiser(type).isEmpty());
      if (reusable) {
        makeInitialiserCallable(main);
      }
      Map<String, byte[]> rewritten = new LinkedHashMap<>();
      classes.forEach((name, type) -> rewritten.put(name, withHooks(type)));
      return Optional.of(new ResidentCode(mainClass, rewritten, reusable));
    } catch (IllegalArgumentException | IndexOutOfBoundsException tooNewOrTooLarge) {
      return Optional.empty();
    }
  }

  private static Optional<MethodNode> initialiser(ClassNode type) {
    return type.methods.stream().filter(method -> method.name.equals("<clinit>")).findFirst();
  }

  private static void makeInitialiserCallable(ClassNode main) {
    initialiser(main).ifPresent(method -> method.name = ResidentProgram.INITIALISER);
    main.fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null)
        .forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
  }

  private static byte[] withHooks(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof MethodInsnNode call && ResidentSafety.isExit(call)) {
          call.owner = HOOKS;
        }
      }
      watchHandlers(method);
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void watchHandlers(MethodNode method) {
    method.maxStack++;
    method.tryCatchBlocks.stream()
        .map(block -> block.handler)
        .distinct()
        .forEach(
            handler -> {
              AbstractInsnNode first = handler;
              while (first.getOpcode() < 0) {
                first = first.getNext();
              }
              InsnList report = new InsnList();
              report.add(new InsnNode(Opcodes.DUP));
              report.add(
                  new MethodInsnNode(
                      Opcodes.INVOKESTATIC, HOOKS, "caught", "(Ljava/lang/Throwable;)V"));
              method.instructions.insertBefore(first, report);
            });
  }
}
