package gavel.problem.statement;

import static org.assertj.core.api.Assertions.assertThat;

import gavel.testing.Cli;
import gavel.testing.ProblemFixture;
import gavel.testing.Shell;
import gavel.testing.Tools;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatementTest extends ProblemFixture {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
      \\section*{In} a \\emph{b {\\tt c--d}} e--f          => <h2>In</h2> a <i>b <code> c--d</code></i> e–f
      100\\% <b> % gone                                   => 100% &lt;b&gt;
      \\newcommand{\\m}[1]{10^#1}$n<\\m{5}$               => <span class="formula">n&lt;{10^5}</span>
      \\begin{itemize}\\item[x] y\\end{itemize}           => <ul><li><b>x</b>  y</ul>
      \\begin{tabular}{|l|}a & \\multicolumn{2}{c}{b}\\\\\\hline\\end{tabular} => <table><tr><td>a <td colspan=2> b</table>
      \\verb|%<| G\\"odel ``x''                           => <code>%&lt;</code> Gödel “x”
      \\illustration{0.3}{cat}{A \\textbf{cat}}           => <figure>[cat]<figcaption>A <b>cat</b></figcaption></figure>
      \\begin{align*}a&=b\\end{align*}                    => <span class="formula displayed">\\begin{aligned}a&amp;=b\\end{aligned}</span>
      }} \\end{x} \\textbf{open                           => <b>open</b>
      """)
  void latexBecomesHtml(String latex, String html) {
    List<String> gaps = new ArrayList<>();

    assertThat(
            new LatexReader(latex, name -> "[" + name + "]", what -> what, gaps::add)
                .html()
                .strip())
        .isEqualTo(html);
    assertThat(gaps).isEmpty();
  }

  @Test
  void aPackagesPageOffersOnlyItsOwnFilesAndNamesWhatItCannotShow() {
    Statement.Page page =
        new Statement(
                load(
                    """
        == problem.yaml
        name: Cats
        == .timelimit
        1
        == data/secret/1.in
        == data/secret/1.ans
        == data/secret/1.png
        == attachments/tool.py
        == problem_statement/problem.en.pdf
        == problem_statement/cat.jpg
        == problem_statement/problem.en.tex
        \\problemname{Cats}
        \\def\\again{\\again}\\again \\includegraphics[width=1cm]{cat} \\includegraphics{../data/secret/1.ans}
        """))
            .page(number -> "/" + number);

    assertThat(page.files())
        .map(file -> file.getFileName().toString())
        .containsExactly("problem.en.pdf", "cat.jpg", "tool.py");
    assertThat(page.gaps()).containsExactly("\\again");
    assertThat(page.missing()).containsExactly("the picture ../data/secret/1.ans");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tex | \\begin{tikzpicture}\\draw (0,0);\\end{tikzpicture} | a drawing
      tex | \\tikz[scale=2]{\\draw (0,0); \\draw (1,1);}         | a drawing
      tex | \\tikz \\draw (0,0) node {x};                        | a drawing
      tex | \\begin{picture}(9,9)\\put(0,0){x}\\end{picture}     | a drawing
      tex | \\input{figure.tex}                                 | the file figure.tex
      tex | \\includegraphics{plan.eps}                         | the picture plan.eps
      md  | ![](plan.png)                                       | the picture plan.png
      """)
  void aReaderIsToldWhereAPictureIsMissingAndLedToThePdf(String kind, String picture, String what) {
    String tree =
        "== problem.yaml\nname: P\n== .timelimit\n1\n== data/secret/1.in\n== data/secret/1.ans\n"
            + "== problem_statement/problem.%s\n%sone %s two\n"
                .formatted(kind, kind.equals("tex") ? "\\problemname{P}" : "", picture);
    String missing = "one <strong>[Missing here: " + what + ". ";

    assertThat(new Statement(load(tree)).page(number -> "/" + number).html())
        .contains(missing + "Please ask staff.]</strong> two");
    assertThat(new Statement(load(tree + "== problem.pdf\n")).page(number -> "/" + number).html())
        .contains(missing, "href=\"/0\">See the statement as a PDF</a>.]</strong> two");
  }

  @Test
  @Tag("slow")
  void anExportedStatementIsLatexThatCanBeTypeset() throws IOException {
    Path problem =
        folder(
            HEADER
                + """
        tests: [{input: "1 2", answer: "3"}]
        == statement.md
        # Sum

        Print $a_1 + b$ for *50%* of `x_{1} -- y` & #2, where 1 ≤ n; it costs $5 or $6. <b> [More](https://example.org/a_b#c)

        ## Input

        - [one]

          3. **two** π

        | n | points |
        |---|--:|
        | [1] | 30 |
        | [2] | 70 |

        $$\\sum_i a_i$$ ![Dots](dots.png) ![A plan](plan.svg)

            \\end{verbatim}
        """);
    ImageIO.write(
        new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB),
        "png",
        problem.resolve("dots.png").toFile());
    Path statement = root.resolve("sum/problem_statement");

    Cli.Result export = Cli.gavel("export", problem, "--out", root.resolve("sum"));

    assertThat(export.err()).contains("plan.svg is left out");
    assertThat(statement.resolve("problem.en.tex"))
        .content()
        .contains(
            "\\(a_1 + b\\) for \\emph{50\\%}",
            "\\section*{Input}", "\\begin{tabular}{lr}", "{picture1.png}", "\\item[3.]");
    Files.writeString(
        statement.resolve("all.tex"),
        "\\documentclass{article}\\usepackage{amsmath,graphicx}\\let\\problemname\\section\\begin{document}\\input{problem.en.tex}\\end{document}");
    Cli.Result typeset =
        new Shell(statement)
            .run(Tools.require("pdflatex"), "-halt-on-error", "-draftmode", "all.tex");
    assertThat(typeset.exitCode()).as(typeset.out()).isZero();
  }
}
