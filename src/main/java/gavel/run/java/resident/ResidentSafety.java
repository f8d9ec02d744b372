package gavel.run.java.resident;

import gavel.guest.ResidentProgram;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
 * Decides from a program's bytecode whether it could leave state behind after a run, or tell a
 * resident JVM from a fresh one.
 */
final class ResidentSafety {
  /** A fresh JVM would load its own class of such a name, not the program's. */
  private static final Pattern RESERVED_PACKAGE =
      Pattern.compile("(javax?|jdk|sun|com/sun|org/(w3c|xml|ietf|jcp)|netscape|gavel)/.*");

  private final Map<String, ClassNode> own = new HashMap<>();

  ResidentSafety(Collection<ClassNode> classes) {
    classes.forEach(type -> own.put(type.name, type));
  }

  static boolean isExit(MethodInsnNode call) {
    return call.owner.equals("java/lang/System") && call.name.equals("exit");
  }

  boolean isSafe() {
    return own.values().stream().allMatch(this::isSafe) && !new LongLivedObjects(own).canBeHashed();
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

    // The program's classes inherit only from listed classes, but they inherit the excluded members
    // too.
    return !SafeApi.LISTED.excludes(owner, name, descriptor)
        && (own.containsKey(owner) || owner.startsWith("[") || SafeApi.LISTED.covers(owner, name));
  }
}
