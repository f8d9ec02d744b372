package gavel.source.outline;

import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.SimpleName;
import java.util.ArrayList;
import java.util.List;

/** Lists the members of one of a problem's own Java files. */
public final class JavaMembers {
  private final JavaSyntax syntax;
  private final String text;
  private final List<Member> members = new ArrayList<>();

  private JavaMembers(String file, String text) {
    this.text = text;
    syntax = new JavaSyntax(file, text);
  }

  public static List<Member> of(String file, String text) {
    JavaMembers found = new JavaMembers(file, text);
    String inPackage =
        found
            .syntax
            .tree()
            .getPackageDeclaration()
            .map(declared -> declared.getNameAsString() + ".")
            .orElse("");
    found
        .syntax
        .tree()
        .getTypes()
        .forEach(type -> found.addType(type, inPackage + type.getNameAsString()));
    return found.members;
  }

  private void addType(TypeDeclaration<?> type, String binaryName) {
    add(type, type.getName(), binaryName);
    for (BodyDeclaration<?> member : type.getMembers()) {
      if (member instanceof TypeDeclaration<?> inner) {
        addType(inner, binaryName + "$" + inner.getNameAsString());
      } else if (member instanceof MethodDeclaration method) {
        add(method, method.getName(), binaryName + "#" + method.getNameAsString());
      } else if (member instanceof FieldDeclaration field && field.getVariables().size() == 1) {
        add(
            field,
            field.getVariable(0).getName(),
            binaryName + "." + field.getVariable(0).getNameAsString());
      }
    }
  }

  private void add(BodyDeclaration<?> member, SimpleName name, String id) {
    int start = syntax.start(member);
    int line = text.lastIndexOf('\n', syntax.start(name)) + 1;
    int header = line >= start || text.substring(line, start).isBlank() ? line : start;
    boolean runsByItself =
        member.getAnnotations().stream()
                .anyMatch(annotation -> !annotation.getNameAsString().equals("SuppressWarnings"))
            || name.asString().matches("setUp|tearDown|suite|test.*");
    members.add(new Member(id, name.asString(), start, header, syntax.end(member), runsByItself));
  }
}
