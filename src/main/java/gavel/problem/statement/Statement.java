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
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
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
   * @param gaps what of it a page shows only roughly
   * @param missing its pictures and other parts that a page leaves out
   */
  public record Page(String html, List<Path> files, List<String> gaps, List<String> missing) {}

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
    Optional<String> pdf = files.pdf().map(offer);
    List<String> missing = new ArrayList<>();
    Function<String, Node> standIn =
        what -> {
          missing.add(what);
          return standIn(what, pdf);
        };
    StringBuilder html = new StringBuilder();
    pdf.ifPresent(whole -> html.append(link(whole, "The statement as a PDF")));
    if (isLatex) {
      html.append(
          new LatexReader(
                  text,
                  name ->
                      files
                          .picture(name)
                          .map(
                              file ->
                                  Folders.extension(file).equals("pdf")
                                      ? link(offer.apply(file), "A picture, as a PDF")
                                      : "<img alt=\""
                                          + escapeXml10(Folders.stem(file))
                                          + "\" src=\""
                                          + escapeXml10(offer.apply(file))
                                          + "\">")
                          .orElseGet(() -> RENDERER.render(standIn.apply("the picture " + name))),
                  what -> RENDERER.render(standIn.apply(what)),
                  gaps::add)
              .html());
    } else {
      html.append(
          RENDERER.render(
              markdown(
                  picture ->
                      files
                          .picture(picture.getDestination())
                          .map(offer)
                          .ifPresentOrElse(
                              picture::setDestination,
                              () -> {
                                picture.insertAfter(
                                    standIn.apply("the picture " + picture.getDestination()));
                                picture.unlink();
                              }))));
    }
    files
        .attachments()
        .forEach(file -> html.append(link(offer.apply(file), "Attachment: " + Folders.name(file))));
    return new Page(
        html.toString(),
        used,
        gaps.stream().distinct().toList(),
        missing.stream().distinct().toList());
  }

  /** For staff: the pictures that readers of its page lack, and what to do. Not escaped. */
  public Optional<String> warning() {
    return Optional.of(String.join(", ", page(number -> "").missing()))
        .filter(missing -> !missing.isEmpty())
        .map(
            missing ->
                "the statement's page cannot show %s; put in a PNG or JPEG from the statement's folder instead%s"
                    .formatted(
                        missing,
                        files.pdf().isPresent()
                            ? ". Until then, readers are led to the PDF"
                            : ", or add the whole statement as problem.pdf"));
  }

  private static Node standIn(String what, Optional<String> pdf) {
    Node advice =
        pdf.<Node>map(address -> new Link(address, null)).orElse(new Text("Please ask staff"));
    pdf.ifPresent(any -> advice.appendChild(new Text("See the statement as a PDF")));
    Node note = new StrongEmphasis();
    List.of(new Text("[Missing here: " + what + ". "), advice, new Text(".]"))
        .forEach(note::appendChild);
    return note;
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
