package gavel.problem.format.descriptor;

import gavel.base.Diagnostics;
import gavel.base.Limits;
import gavel.base.store.Folders;
import gavel.base.yaml.Node;
import gavel.problem.Checking;
import gavel.problem.Rules;
import gavel.problem.Tool;
import gavel.source.Languages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;

/** Reads the programs that a descriptor names, and its checker. */
record DescriptorPrograms(DescriptorPaths paths, Languages languages, Diagnostics diagnostics) {
  static final List<String> TOOL_KEYS = List.of("program", "convention");
  static final List<String> CHECKER_KEYS =
      Stream.concat(DescriptorChecker.KEYS.stream(), TOOL_KEYS.stream()).toList();

  Optional<Path> program(Node node) {
    Optional<Path> path = paths.resolve(node);
    if (path.isPresent()
        && !Files.isDirectory(path.get())
        && languages.forFile(Folders.name(path.get())).isEmpty()) {
      diagnostics.error(
          node.place(),
          "'"
              + Folders.name(path.get())
              + "' has an unknown extension; gavel knows "
              + languages.extensions());
    }
    return path;
  }

  Rules rules(Node.Mapping descriptor) {
    Optional<Tool> interactor =
        descriptor.get("interactor").flatMap(node -> tool(node, Tool.Convention.ICPC));
    Optional<Node> checker = descriptor.get("checker");
    Checking checking =
        checker
            .flatMap(this::checking)
            .orElse(interactor.isPresent() ? new Checking.Programs(List.of()) : Checking.tokens());
    if (checker.isPresent()
        && interactor.filter(tool -> tool.convention() == Tool.Convention.ICPC).isPresent()) {
      diagnostics.error(
          checker.get().place(),
          "an interactor by the ICPC convention decides alone; remove 'checker'");
    }
    return new Rules(
        checking,
        interactor,
        descriptor.get("validator").flatMap(node -> tool(node, Tool.Convention.TESTLIB)).stream()
            .toList(),
        new DescriptorInvocation(paths, diagnostics).io(descriptor));
  }

  Optional<Checking> checking(Node node) {
    if (!(node instanceof Node.Mapping keys)) {
      return DescriptorChecker.named(node, diagnostics);
    }
    keys.allowOnly(CHECKER_KEYS, diagnostics);
    boolean isBuiltIn = DescriptorChecker.KEYS.stream().anyMatch(key -> keys.get(key).isPresent());
    if (isBuiltIn == TOOL_KEYS.stream().anyMatch(key -> keys.get(key).isPresent())) {
      diagnostics.error(
          node.place(),
          "a checker needs either 'program', or any of 'match', 'ignore-case' and 'tolerance'");
      return Optional.empty();
    }
    return isBuiltIn
        ? Optional.of(DescriptorChecker.described(keys, diagnostics))
        : described(keys, Tool.Convention.ICPC).map(tool -> new Checking.Programs(List.of(tool)));
  }

  private Optional<Tool> tool(Node node, Tool.Convention usual) {
    return node instanceof Node.Mapping keys
        ? described(keys.allowOnly(TOOL_KEYS, diagnostics), usual)
        : program(node).map(path -> new Tool(path, usual, List.of(), Limits.TOOL));
  }

  private Optional<Tool> described(Node.Mapping keys, Tool.Convention usual) {
    Function<String, Optional<Tool.Convention>> parser =
        typed -> Optional.ofNullable(EnumUtils.getEnumIgnoreCase(Tool.Convention.class, typed));
    Tool.Convention convention =
        keys.get("convention")
            .flatMap(node -> node.as(parser, "icpc or testlib", diagnostics))
            .orElse(usual);
    return keys.require("program", diagnostics)
        .flatMap(this::program)
        .map(path -> new Tool(path, convention, List.of(), Limits.TOOL));
  }
}
