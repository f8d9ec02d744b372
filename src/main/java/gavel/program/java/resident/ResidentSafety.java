package gavel.program.java.resident;

import gavel.guest.ResidentProgram;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decides from its bytecode whether a program could outlive a run, or tell a resident JVM from a
 * fresh one.
 */
final class ResidentSafety {
  /** A fresh JVM would load its own class of such a name, not the program's. */
  private static final Pattern RESERVED_PACKAGE =
      Pattern.compile("(javax?|jdk|sun|com/sun|org/(w3c|xml|ietf|jcp)|netscape|gavel)/.*");

  /** The key type in a generic signature such as Map&lt;Node, ...&gt;. */
  private static final Pattern KEY_TYPE =
      Pattern.compile("/(?:Hash)?(?:Map|Set|table)<(\\[|L[^;<]+)");

  private final Map<String, ClassNode> own = new HashMap<>();
  private boolean usesHashOrder;

  ResidentSafety(Collection<ClassNode> classes) {
    classes.forEach(type -> own.put(type.name, type));
  }

  static boolean isExit(MethodInsnNode call) {
    return call.owner.equals("java/lang/System") && call.name.equals("exit");
  }

  boolean isSafe() {
    return own.values().stream().allMatch(this::isSafe)
        && !(usesHashOrder && hasKeysHashedByIdentity());
  }

  private boolean isSafe(ClassNode type) {
    return !RESERVED_PACKAGE.matcher(type.name).matches()
        && Stream.concat(Stream.of(type.superName), type.interfaces.stream())
            .allMatch(parent -> own.containsKey(parent) || SafeApi.LISTED.coversAllOf(parent))
        && type.methods.stream().allMatch(this::isSafe);
  }

  private boolean isSafe(MethodNode method) {
    if ((method.access & Opcodes.ACC_NATIVE) != 0
        || method.name.equals("finalize")
        || method.name.equals(ResidentProgram.INITIALISER)) {
      return false;
    }
    for (AbstractInsnNode instruction : method.instructions) {
      if (!isSafe(instruction)) {
        return false;
      }
    }
    return true;
  }

  private boolean isSafe(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return isExit(call) || isSafeMember(call.owner, call.name, call.desc);
    }
    if (instruction instanceof FieldInsnNode field) {
      return isSafeMember(field.owner, field.name, field.desc);
    }
    if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return SafeApi.isCompilerBootstrap(dynamic.bsm.getOwner())
          && Stream.of(dynamic.bsmArgs).allMatch(this::isSafeConstant);
    }
    return !(instruction instanceof LdcInsnNode load) || isSafeConstant(load.cst);
  }

  private boolean isSafeConstant(Object constant) {
    return constant instanceof Handle handle
        ? isSafeMember(handle.getOwner(), handle.getName(), handle.getDesc())
        : !(constant instanceof ConstantDynamic);
  }

  private boolean isSafeMember(String owner, String name, String descriptor) {
    usesHashOrder |=
        owner.startsWith("java/util/Hash") || owner.equals("java/util/stream/Collectors");
    // A class of the program's own inherits only from listed classes, but their exceptions with
    // them.
    return !SafeApi.LISTED.excludes(owner, name, descriptor)
        && (own.containsKey(owner) || owner.startsWith("[") || SafeApi.LISTED.covers(owner, name));
  }

  /**
   * Identity hashes repeat from one fresh JVM to the next, but not from one resident run to the
   * next.
   */
  private boolean hasKeysHashedByIdentity() {
    List<@Nullable String> signatures = new ArrayList<>();
    for (ClassNode type : own.values()) {
      signatures.add(type.signature);
      type.fields.forEach(field -> signatures.add(field.signature));
      for (MethodNode method : type.methods) {
        signatures.add(method.signature);
        Optional.ofNullable(method.localVariables)
            .orElse(List.of())
            .forEach(local -> signatures.add(local.signature));
      }
    }
    return signatures.stream()
        .filter(Objects::nonNull)
        .flatMap(signature -> KEY_TYPE.matcher(signature).results())
        .anyMatch(key -> key.group(1).equals("[") || hashesByIdentity(key.group(1).substring(1)));
  }

  private boolean hashesByIdentity(String name) {
    ClassNode type = own.get(name);
    return type == null
        ? name.equals("java/lang/Object")
        : type.methods.stream().noneMatch(method -> method.name.equals("hashCode"));
  }
}
