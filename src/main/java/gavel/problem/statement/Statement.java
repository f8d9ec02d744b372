package gavel.problem.statement;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import gavel.base.store.Data;
import gavel.base.store.Folders;
import gavel.problem.Origin;
import gavel.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** One problem's statement, without its title. */
public final class Statement {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), FootnotesExtension.create());
  private static final Parser PARSER =
      Parser.builder()
          .extensions(EXTENSIONS)
          .customInlineContentParserFactory(new Formula.Reader())
          .build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(EXTENSIONS)
          .escapeHtml(true)
          .sanitizeUrls(true)
          .nodeRendererFactory(Formula.Writer::new)
          .attributeProviderFactory(context -> Statement::makeReachable)
          .build();
  private static final Pattern LATEX =
      Pattern.compile("(?m)^\\s*\\\\(problemname|begin\\{(problem|Input)}|section\\*?\\{)");

  private final String text;
  private final boolean isLatex;
  private final StatementFiles files;

  /**
   * A statement for a browser.
   *
   * @param files those that it shows or offers, which go by number, so that no address can name
   *     another of the problem's
   * @param gaps what of it a page cannot show
   */
  public record Page(String html, List<Path> files, List<String> gaps) {}

  public Statement(Problem problem) {
    text = problem.statement().map(Data::text).orElse("");
    isLatex =
        problem.origin().format() == Origin.Format.POLYGON_PACKAGE || LATEX.matcher(text).find();
    files = new StatementFiles(problem.origin());
  }

  /** {@code address} gives that of each file's number. */
  public Page page(IntFunction<String> address) {
    List<Path> used = new ArrayList<>();
    List<String> gaps = new ArrayList<>();
    Function<Path, String> offer =
        file -> {
          used.add(file);
          return address.apply(used.size() - 1);
        };
    Function<String, Optional<Path>> find =
        name -> {
          Optional<Path> found = files.picture(name);
          if (found.isEmpty()) {
            gaps.add("the picture " + name);
          }
          return found;
        };
    StringBuilder html = new StringBuilder();
    files.pdf().ifPresent(pdf -> html.append(link(offer.apply(pdf), "The statement as a PDF")));
    if (isLatex) {
      html.append(
          new LatexReader(
                  text,
                  name ->
                      find.apply(name)
                          .map(
                              file ->
                                  Folders.extension(file).equals("pdf")
                                      ? link(offer.apply(file), "A picture, as a PDF")
                                      : "<img alt=\""
                                          + escapeXml10(Folders.stem(file))
                                          + "\" src=\""
                                          + escapeXml10(offer.apply(file))
                                          + "\">")
                          .orElse(""),
                  gaps::add)
              .html());
    } else {
      html.append(
          RENDERER.render(
              markdown(
                  picture ->
                      picture.setDestination(
                          find.apply(picture.getDestination()).map(offer).orElse("")))));
    }
    files
        .attachments()
        .forEach(file -> html.append(link(offer.apply(file), "Attachment: " + Folders.name(file))));
    return new Page(html.toString(), used, gaps.stream().distinct().toList());
  }

  private static String link(String address, String words) {
    return "<p><a href=\"" + escapeXml10(address) + "\">" + escapeXml10(words) + "</a></p>";
  }

  /** {@code pictures} is given each file that the LaTeX needs beside it, with its name there. */
  public String latex(BiConsumer<String, Path> pictures, Consumer<String> notices) {
    if (isLatex) {
      LatexReader.picturesIn(text)
          .forEach(
              name ->
                  files.picture(name).ifPresent(file -> pictures.accept(Folders.name(file), file)));
      return text.replaceAll("(?m)^## (.*)", "\\\\section*{$1}");
    }
    List<Path> used = new ArrayList<>();
    return LatexWriter.of(
        markdown(
            picture -> {
              Optional<Path> file =
                  files
                      .picture(picture.getDestination())
                      .filter(found -> Folders.extension(found).matches("png|jpe?g|pdf"));
              if (file.isEmpty()) {
                notices.accept(
                    "the statement's picture "
                        + picture.getDestination()
                        + " is left out, as LaTeX needs a PNG, JPEG or PDF in the problem's folder");
              }
              file.ifPresent(used::add);
              picture.setDestination(
                  file.map(found -> "picture" + used.size() + "." + Folders.extension(found))
                      .orElse(""));
              file.ifPresent(found -> pictures.accept(picture.getDestination(), found));
            }));
  }

  /** Text as LaTeX must have it. */
  public static String inLatex(String plain) {
    return LatexWriter.escape(plain);
  }

  private Node markdown(Consumer<Image> eachPicture) {
    Node document = PARSER.parse(text);
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image picture) {
            eachPicture.accept(picture);
          }
        });
    return document;
  }

  /** A block that scrolls must be reachable by keyboard. */
  private static void makeReachable(Node node, String tag, Map<String, String> attributes) {
    if (tag.equals("pre")) {
      attributes.put("tabindex", "0");
    }
  }
}
