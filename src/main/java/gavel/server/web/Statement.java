package gavel.server.web;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * A problem's statement as HTML. Its pictures go by number, so no address can name another of the
 * problem's files.
 */
final class Statement {
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(TABLES)
          .customInlineContentParserFactory(new Formula.Reader())
          .build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(TABLES)
          .escapeHtml(true)
          .sanitizeUrls(true)
          .nodeRendererFactory(Formula.Writer::new)
          .attributeProviderFactory(context -> Statement::makeReachable)
          .build();
  private static final Pattern LATEX =
      Pattern.compile("(?m)^\\s*\\\\(problemname|begin\\{problem}|section\\*?\\{)");
  private static final Map<String, String> PICTURE_TYPES =
      Map.of(
          "png",
          "image/png",
          "jpg",
          "image/jpeg",
          "jpeg",
          "image/jpeg",
          "gif",
          "image/gif",
          "webp",
          "image/webp",
          "svg",
          "image/svg+xml");

  private final Problem problem;
  private final Node document;
  private final List<Image> pictures = new ArrayList<>();

  Statement(Problem problem) {
    this.problem = problem;
    String text = problem.statement().map(Data::text).orElse("");
    document = PARSER.parse(LATEX.matcher(text).find() ? "" : text);
    if (LATEX.matcher(text).find()) {
      FencedCodeBlock verbatim = new FencedCodeBlock();
      verbatim.setLiteral(text);
      document.appendChild(verbatim);
    }
    // The page has a title of its own.
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image picture) {
            pictures.add(picture);
          }
        });
  }

  /** A block that scrolls must be reachable by keyboard. */
  private static void makeReachable(Node node, String tag, Map<String, String> attributes) {
    if (tag.equals("pre")) {
      attributes.put("tabindex", "0");
    }
  }

  /** A picture's address is {@code picturesAt}, a slash and its number. */
  String html(String picturesAt) {
    for (int i = 0; i < pictures.size(); i++) {
      pictures.get(i).setDestination(picturesAt + "/" + i);
    }
    return RENDERER.render(document);
  }

  Optional<Path> picture(long number) {
    if (number < 0 || number >= pictures.size()) {
      return Optional.empty();
    }
    Path origin = problem.origin().path().toAbsolutePath().normalize();
    Path folder = Files.isDirectory(origin) ? origin : Folders.parent(origin);
    String name = pictures.get((int) number).getDestination().replace("%20", " ");
    return Stream.of("", "statement", "problem_statement")
        .map(inner -> folder.resolve(inner).resolve(name).normalize())
        .filter(
            file ->
                file.startsWith(folder) && typeOf(file).isPresent() && Files.isRegularFile(file))
        .findFirst();
  }

  static Optional<String> typeOf(Path picture) {
    return Optional.ofNullable(PICTURE_TYPES.get(Folders.extension(picture)));
  }
}
