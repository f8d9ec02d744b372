package gavel.run.java;

import gavel.base.JudgeException;
import gavel.run.java.jvm.CompiledCode;
import gavel.source.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Lists the classes and members that compiled code uses, whatever its source calls them. */
final class References {
  private static final Pattern CLASS_IN_A_SIGNATURE = Pattern.compile("L([^;<:]+)[;<]");

  /**
   * One use of a class or a member.
   *
   * @param owner a class's binary name
   * @param member "" for the class itself
   * @param place on line 0 if it is in a declaration, which the class file does not locate
   */
  record Use(String owner, String member, SourceLine place) {
    String name() {
      return owner.replace('$', '.')
          + (member.isEmpty() || member.equals("<init>") ? "" : "." + member);
    }
  }

  private final List<Use> uses = new ArrayList<>();
  private final List<Use> strings = new ArrayList<>();
  private SourceLine place = new SourceLine("", 0);

  private References() {}

  /** Lists the uses. If the code loads classes by name, every string constant counts as a use. */
  static List<Use> in(CompiledCode code) {
    References found = new References();
    code.classes().forEach((name, bytes) -> found.add(read(bytes), code.originOf(name)));
    if (found.uses.stream()
        .anyMatch(use -> use.member().equals("forName") || use.member().equals("loadClass"))) {
      found.uses.addAll(found.strings);
    }
    return found.uses;
  }

  static ClassNode read(byte[] classFile) {
    try {
      ClassNode node = new ClassNode();
      new ClassReader(classFile).accept(node, ClassReader.SKIP_FRAMES);
      return node;
    } catch (IllegalArgumentException e) {
      throw new JudgeException("cannot read the class files of this JDK", e);
    }
  }

  private void add(ClassNode type, String file) {
    place = new SourceLine(file, 0);
    Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
        .forEach(name -> add(name, ""));
    type.fields.stream()
        .filter(field -> (field.access & Opcodes.ACC_SYNTHETIC) == 0)
        .forEach(field -> addAll(field.desc));
    type.methods.stream()
        .filter(method -> (method.access & Opcodes.ACC_SYNTHETIC) == 0)
        .forEach(method -> addAll(method.desc));
    for (MethodNode method : type.methods) {
      method.instructions.forEach(this::add);
    }
  }

  private void add(AbstractInsnNode instruction) {
    if (instruction instanceof LineNumberNode mark) {
      place = new SourceLine(place.file(), mark.line);
    } else if (instruction instanceof MethodInsnNode call) {
      add(call.owner, call.name);
    } else if (instruction instanceof FieldInsnNode field) {
      add(field.owner, field.name);
    } else if (instruction instanceof TypeInsnNode type) {
      add(type.desc, "");
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      addAll(array.desc);
    } else if (instruction instanceof LdcInsnNode constant) {
      addConstant(constant.cst);
    } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      Stream.of(dynamic.bsmArgs).forEach(this::addConstant);
    }
  }

  private void addConstant(Object constant) {
    if (constant instanceof Handle method) {
      add(method.getOwner(), method.getName());
    } else if (constant instanceof Type type && type.getSort() != Type.METHOD) {
      addAll(type.getDescriptor());
    } else if (constant instanceof String text) {
      strings.add(new Use(text, "", place));
    }
  }

  private void addAll(String descriptor) {
    CLASS_IN_A_SIGNATURE.matcher(descriptor).results().forEach(name -> add(name.group(1), ""));
  }

  private void add(String internalName, String member) {
    if (internalName.startsWith("[")) {
      addAll(internalName);
    } else {
      uses.add(new Use(internalName.replace('/', '.'), member, place));
    }
  }
}
