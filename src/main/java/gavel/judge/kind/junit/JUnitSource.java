package gavel.judge.kind.junit;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import gavel.base.Diagnostics;
import gavel.base.Place;
import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Marking;
import gavel.problem.format.files.NamedPath;
import gavel.source.SourceFile;
import gavel.source.outline.JavaSyntax;
import gavel.source.outline.TopLevelClasses;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the text of a JUnit 4 or 5 file declares. */
final class JUnitSource {
  private static final Set<String> TESTS =
      Set.of("Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory");
  private static final Set<String> DISABLING = Set.of("Disabled", "Ignore");
  private static final String GRADED = "GradedTest";

  private final NamedPath origin;
  private final String text;
  private final JavaSyntax syntax;
  private final boolean runsDisabled;
  private final Diagnostics diagnostics;

  /**
   * @throws BadInputException if it cannot be parsed
   */
  JUnitSource(NamedPath origin, boolean runsDisabled, Diagnostics diagnostics) {
    this.origin = origin;
    this.runsDisabled = runsDisabled;
    this.diagnostics = diagnostics;
    text = Folders.text(origin.path()).text();
    syntax = new JavaSyntax(origin.path().toString(), text);
  }

  NamedPath origin() {
    return origin;
  }

  /** As it is compiled. Gradescope's annotation has been read here, so no jar is needed for it. */
  SourceFile file() {
    StringBuilder kept = new StringBuilder(text);
    Stream<Node> annotations =
        syntax.tree().findAll(AnnotationExpr.class).stream()
            .filter(
                found ->
                    nameOf(found).equals(GRADED)
                        || (runsDisabled && DISABLING.contains(nameOf(found))))
            .map(Node.class::cast);
    Stream<Node> imports =
        syntax.tree().getImports().stream()
            .filter(
                found ->
                    found.getName().getIdentifier().equals(GRADED)
                        && !text.contains(GRADED + ".class"))
            .map(Node.class::cast);
    Stream.concat(annotations, imports)
        .forEach(node -> TopLevelClasses.blank(kept, syntax.start(node), syntax.end(node)));
    return new SourceFile(origin.name(), Data.of(kept.toString()));
  }

  List<String> imports() {
    return syntax.tree().getImports().stream().map(found -> found.getNameAsString()).toList();
  }

  List<ClassOrInterfaceDeclaration> types() {
    return syntax
        .tree()
        .findAll(
            ClassOrInterfaceDeclaration.class,
            type -> type.isTopLevelType() || type.isNestedType());
  }

  /** Those that JUnit can be asked to run. An inner class runs with the one around it. */
  List<ClassOrInterfaceDeclaration> runnableClasses() {
    return types().stream()
        .filter(
            type ->
                !type.isInterface()
                    && !type.isAbstract()
                    && !type.isPrivate()
                    && (type.isTopLevelType() || type.isStatic())
                    && isEnabled(type))
        .toList();
  }

  /**
   * Whether it may get tests from a class or an annotation that is declared elsewhere. A suite only
   * repeats other classes.
   */
  static boolean mayHideTests(ClassOrInterfaceDeclaration type) {
    return type.isTopLevelType()
        && (!type.getExtendedTypes().isEmpty()
            || !type.getImplementedTypes().isEmpty()
            || type.getAnnotationByName("RunWith")
                .filter(runner -> !runner.toString().matches("(?s).*(Suite|Enclosed|Categories).*"))
                .isPresent()
            || type.getMethods().stream()
                .flatMap(method -> method.getAnnotations().stream())
                .map(JUnitSource::nameOf)
                .anyMatch(
                    name ->
                        !TESTS.contains(name)
                            && name.matches(".*(Test|Property|Example).*")
                            && !name.equals(GRADED)));
  }

  boolean usesParameterisedClasses() {
    return types().stream()
        .anyMatch(type -> has(type, Set.of("ParameterizedClass", "ClassTemplate")));
  }

  /**
   * Its own, its @Nested classes' and those that it inherits from any of the {@code others}.
   * Overloads count once.
   */
  List<TestMethod> methodsOf(ClassOrInterfaceDeclaration type, List<JUnitSource> others) {
    Map<String, Optional<TestMethod>> methods = new LinkedHashMap<>();
    collect(type, binaryName(type), others, new HashSet<>(), methods);
    return methods.values().stream().flatMap(Optional::stream).toList();
  }

  private void collect(
      ClassOrInterfaceDeclaration type,
      String runAs,
      List<JUnitSource> others,
      Set<String> seen,
      Map<String, Optional<TestMethod>> methods) {
    if (!seen.add(runAs + " " + binaryName(type))) {
      return;
    }
    boolean isJUnit3 =
        type.getExtendedTypes().stream()
            .anyMatch(parent -> parent.getNameAsString().equals("TestCase"));
    for (MethodDeclaration method : type.getMethods()) {
      boolean isTest =
          has(method, TESTS)
              || (isJUnit3
                  && method.isPublic()
                  && method.getNameAsString().startsWith("test")
                  && method.getParameters().isEmpty());
      if (isTest && !method.isPrivate() && !method.isStatic()) {
        String id = runAs + "#" + method.getNameAsString();
        methods.putIfAbsent(
            id,
            Optional.of(method)
                .filter(this::isEnabled)
                .map(enabled -> read(id, enabled, runAs.startsWith(binaryName(type)))));
      }
    }
    for (ClassOrInterfaceDeclaration inner : types()) {
      if (inner
              .getParentNode()
              .filter(parent -> parent.getRange().equals(type.getRange()))
              .isPresent()
          && !inner.isStatic()
          && has(inner, Set.of("Nested"))
          && isEnabled(inner)) {
        collect(inner, binaryName(inner), others, seen, methods);
      }
    }
    for (ClassOrInterfaceType parent :
        Stream.concat(type.getExtendedTypes().stream(), type.getImplementedTypes().stream())
            .toList()) {
      for (JUnitSource source : others) {
        source.types().stream()
            .filter(found -> found.getName().equals(parent.getName()))
            .forEach(found -> source.collect(found, runAs, others, seen, methods));
      }
    }
  }

  private TestMethod read(String id, MethodDeclaration method, boolean isShown) {
    Optional<AnnotationExpr> graded =
        method.getAnnotations().stream().filter(found -> nameOf(found).equals(GRADED)).findFirst();
    String display =
        graded
            .flatMap(found -> textOf(found, "name"))
            .or(
                () ->
                    method.getAnnotations().stream()
                        .filter(found -> nameOf(found).equals("DisplayName"))
                        .findFirst()
                        .flatMap(found -> textOf(found, "value")))
            .orElse("");
    Optional<String> visibility =
        graded.flatMap(found -> valueOf(found, "visibility")).flatMap(JUnitSource::visibilityIn);
    int firstLine = method.getName().getBegin().orElseThrow().line;
    String body =
        text.substring(
                text.lastIndexOf('\n', syntax.start(method.getName())) + 1, syntax.end(method))
            .stripIndent();
    return new TestMethod(
        id,
        new Marking(graded.map(this::pointsOf), Optional.empty()),
        visibility.isPresent(),
        visibility,
        isShown ? body : "",
        firstLine,
        List.of(new TestMethod.Case(id, TestMethod.name(id, "", display))));
  }

  /** Empty for a visible test. A constant is read by its name, and one that says nothing hides. */
  private static Optional<String> visibilityIn(Expression value) {
    String typed = value.toString().toLowerCase(Locale.ROOT);
    return typed.matches(".*(?<!in|not_?)visible.*")
        ? Optional.empty()
        : Stream.of("after_due_date", "after_published")
            .filter(typed::contains)
            .findFirst()
            .or(() -> Optional.of("hidden"));
  }

  private BigDecimal pointsOf(AnnotationExpr graded) {
    Optional<Expression> given = valueOf(graded, "max_score").or(() -> valueOf(graded, "points"));
    String typed = given.map(Expression::toString).orElse("1").replaceAll("_|[dDfFlL]$", "");
    if (!typed.matches("\\d{1,9}\\.?\\d{0,20}|\\.\\d{1,20}")) {
      diagnostics.error(
          new Place(origin.path().toString(), graded.getBegin().orElseThrow().line),
          "the points of a @GradedTest must be a plain number, not '" + typed + "'");
      return BigDecimal.ZERO;
    }
    return new BigDecimal(typed);
  }

  private boolean isEnabled(NodeWithAnnotations<?> node) {
    return runsDisabled || !has(node, DISABLING);
  }

  String binaryName(TypeDeclaration<?> type) {
    return type.getParentNode().orElseThrow() instanceof TypeDeclaration<?> outer
        ? binaryName(outer) + "$" + type.getNameAsString()
        : syntax
                .tree()
                .getPackageDeclaration()
                .map(declared -> declared.getNameAsString() + ".")
                .orElse("")
            + type.getNameAsString();
  }

  private static boolean has(NodeWithAnnotations<?> node, Set<String> names) {
    return node.getAnnotations().stream().map(JUnitSource::nameOf).anyMatch(names::contains);
  }

  private static String nameOf(AnnotationExpr annotation) {
    return annotation.getName().getIdentifier();
  }

  private static Optional<String> textOf(AnnotationExpr annotation, String key) {
    return valueOf(annotation, key)
        .flatMap(Expression::toStringLiteralExpr)
        .map(literal -> literal.asString());
  }

  private static Optional<Expression> valueOf(AnnotationExpr annotation, String key) {
    return annotation
        .toSingleMemberAnnotationExpr()
        .filter(single -> key.equals("value"))
        .map(single -> single.getMemberValue())
        .or(
            () ->
                annotation.toNormalAnnotationExpr().stream()
                    .flatMap(normal -> normal.getPairs().stream())
                    .filter(pair -> pair.getNameAsString().equals(key))
                    .map(MemberValuePair::getValue)
                    .findFirst());
  }
}
