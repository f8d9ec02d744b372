package gavel.guest;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Asks the compiler which classes this JDK's launcher could start. */
final class MainClasses {
  /** From this release a main may be non-public, have no arguments, or belong to an instance. */
  private static final int FLEXIBLE_MAINS = 25;

  private final Elements elements;
  private final Types types;
  private final Set<String> launchable = new TreeSet<>();

  MainClasses(Elements elements, Types types) {
    this.elements = elements;
    this.types = types;
  }

  void search(Element element) {
    if (!(element instanceof TypeElement type)) {
      return;
    }
    String name = elements.getBinaryName(type).toString();
    boolean topLevel = type.getNestingKind() == NestingKind.TOP_LEVEL;
    for (Element member : topLevel ? elements.getAllMembers(type) : type.getEnclosedElements()) {
      if (member instanceof ExecutableElement method && isMain(method)) {
        launchable.add(name);
      }
    }
    for (Element member : type.getEnclosedElements()) {
      search(member);
    }
  }

  List<String> launchable() {
    return List.copyOf(launchable);
  }

  private boolean isMain(ExecutableElement method) {
    if (!method.getSimpleName().contentEquals("main")
        || method.getReturnType().getKind() != TypeKind.VOID) {
      return false;
    }
    boolean takesArguments =
        method.getParameters().size() == 1
            && types.isSameType(
                types.erasure(method.getParameters().get(0).asType()),
                types.getArrayType(elements.getTypeElement("java.lang.String").asType()));
    Set<Modifier> modifiers = method.getModifiers();
    return Runtime.version().feature() >= FLEXIBLE_MAINS
        ? !modifiers.contains(Modifier.PRIVATE)
            && (takesArguments || method.getParameters().isEmpty())
        : takesArguments
            && modifiers.contains(Modifier.PUBLIC)
            && modifiers.contains(Modifier.STATIC);
  }
}
