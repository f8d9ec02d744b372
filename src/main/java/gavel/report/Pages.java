package gavel.report;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/** Renders the templates of src/main/jte, which escape every value for the place where it goes. */
public final class Pages {
  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Pages() {}

  /** {@code model} is the template's only parameter. */
  public static String render(String template, Object model) {
    StringOutput page = new StringOutput();
    ENGINE.render(template, model, page);
    return page.toString();
  }
}
