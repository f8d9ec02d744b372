package gavel.run.java;

import static java.util.Objects.requireNonNull;

import gavel.guest.Compilation;
import gavel.run.Build;
import gavel.run.java.jvm.CompiledCode;
import gavel.source.BuildInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Decides which class of a compiled source to start. */
record MainClass(BuildInput input, Compilation compiled) {
  private static final int CONSTANT_CLASS = 7;

  /** The class to start. There are several in a tie, and none if there is no main. */
  List<String> candidates() {
    List<String> candidates =
        prefer(
            compiled.launchable(),
            name ->
                input
                    .provided()
                    .requirements()
                    .main()
                    .filter(main -> ("." + name).endsWith("." + main))
                    .isPresent());
    candidates = prefer(candidates, name -> name.equals("Main") || name.endsWith(".Main"));
    List<String> tied = prefer(candidates, this::isPublicAtTopLevel);
    return prefer(tied, name -> tied.stream().noneMatch(other -> uses(other, name)));
  }

  /** The compile error for a source with no candidate, or with several. */
  Build.Failed failure() {
    if (!compiled.launchable().isEmpty()) {
      return Build.Failed.of(
          input.source().name()
              + " has several classes with a main method: "
              + String.join(", ", candidates())
              + "; name the one to run Main");
    }
    Optional<String> nearMiss =
        CompiledCode.of(compiled).from(input.source().units()).classes().values().stream()
            .flatMap(bytes -> References.read(bytes).methods.stream())
            .filter(method -> method.name.equalsIgnoreCase("main"))
            .findFirst()
            .map(MainClass::fault);
    String cause =
        compiled.classes().isEmpty()
            ? "is empty: it declares no class, and so has no main method"
            : "has no main method";
    return new Build.Failed(
        input.source().name()
            + " "
            + cause
            + (nearMiss.isPresent()
                ? " that Java can start"
                : "; add 'public static void main(String[] args)' to a class"),
        List.of(),
        nearMiss.map(fault -> fault + "; write 'public static void main(String[] args)'").stream()
            .toList());
  }

  private static String fault(MethodNode main) {
    return !main.name.equals("main")
        ? main.name + " must be spelt in lower case"
        : (main.access & Opcodes.ACC_STATIC) == 0
            ? "main is not static"
            : (main.access & Opcodes.ACC_PUBLIC) == 0
                ? "main is not public"
                : "main has other parameters, or returns something";
  }

  private boolean isPublicAtTopLevel(String name) {
    ClassNode type = References.read(requireNonNull(compiled.classes().get(name)));
    return (type.access & Opcodes.ACC_PUBLIC) != 0 && type.nestHostClass == null;
  }

  /** A class that uses another has that one's name in its constant pool. */
  private boolean uses(String user, String used) {
    ClassReader reader = new ClassReader(requireNonNull(compiled.classes().get(user)));
    char[] buffer = new char[reader.getMaxStringLength()];
    return !user.equals(used)
        && IntStream.range(1, reader.getItemCount())
            .map(reader::getItem)
            .anyMatch(
                item ->
                    item > 0
                        && reader.readByte(item - 1) == CONSTANT_CLASS
                        && reader.readUTF8(item, buffer).equals(used.replace('.', '/')));
  }

  private static List<String> prefer(List<String> candidates, Predicate<String> preferred) {
    return candidates.stream().anyMatch(preferred)
        ? candidates.stream().filter(preferred).toList()
        : candidates;
  }
}
