package gavel.run.java;

import gavel.guest.Uncompiled;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads and changes the class files of JUnit tests. */
final class TestClassFiles {
  private static final Set<String> DISABLING =
      Set.of("Lorg/junit/jupiter/api/Disabled;", "Lorg/junit/Ignore;");

  private TestClassFiles() {}

  /** Whether JUnit can be asked for its tests. An inner class runs with the one around it. */
  static boolean mayBeASuite(byte[] classFile) {
    ClassNode type = References.read(classFile);
    boolean isInner =
        type.innerClasses.stream()
            .anyMatch(
                inner -> inner.name.equals(type.name) && (inner.access & Opcodes.ACC_STATIC) == 0);
    boolean isMarked =
        type.methods.stream().anyMatch(method -> method.visibleAnnotations != null)
            || type.visibleAnnotations != null
            || !type.superName.equals("java/lang/Object")
            || !type.interfaces.isEmpty()
            || type.nestMembers != null;
    return (type.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) == 0
        && !isInner
        && type.outerClass == null
        && isMarked;
  }

  /** For each annotated method whose body did not compile, the number of its error. */
  static Map<String, Integer> uncompiledMethods(byte[] classFile) {
    Map<String, Integer> causes = new HashMap<>();
    for (MethodNode method : References.read(classFile).methods) {
      for (AbstractInsnNode step : method.instructions) {
        if (step instanceof MethodInsnNode call
            && call.owner.equals(Type.getInternalName(Uncompiled.class))
            && method.visibleAnnotations != null) {
          AbstractInsnNode number = call.getPrevious();
          causes.put(
              method.name,
              number instanceof IntInsnNode wide
                  ? wide.operand
                  : number.getOpcode() - Opcodes.ICONST_0);
        }
      }
    }
    return causes;
  }

  /** Without @Disabled and @Ignore. */
  static byte[] enabled(byte[] classFile) {
    return changed(
        classFile,
        type -> {
          enable(type.visibleAnnotations);
          type.methods.forEach(method -> enable(method.visibleAnnotations));
        });
  }

  /** Tests and their set-up do nothing. Only they are annotated and return nothing. */
  static byte[] emptied(byte[] classFile) {
    return changed(
        classFile,
        type ->
            type.methods.stream()
                .filter(
                    method ->
                        method.desc.endsWith(")V")
                            && method.instructions.size() > 0
                            && !method.name.startsWith("<"))
                .filter(
                    method -> method.visibleAnnotations != null || method.name.startsWith("test"))
                .forEach(
                    method -> {
                      method.instructions.clear();
                      method.instructions.add(new InsnNode(Opcodes.RETURN));
                      method.tryCatchBlocks.clear();
                      method.localVariables = List.of();
                      method.visibleLocalVariableAnnotations = List.of();
                      method.invisibleLocalVariableAnnotations = List.of();
                    }));
  }

  private static void enable(@Nullable List<AnnotationNode> annotations) {
    if (annotations != null) {
      annotations.removeIf(annotation -> DISABLING.contains(annotation.desc));
    }
  }

  private static byte[] changed(byte[] classFile, Consumer<ClassNode> change) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, 0);
    change.accept(type);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
