package gavel.report;

import gavel.base.Resources;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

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

  public static String render(String template, Map<String, Object> parameters) {
    StringOutput page = new StringOutput();
    ENGINE.render(template, parameters, page);
    return page.toString();
  }

  /** A stylesheet or a script of gavel's own, which a page on disk holds and a server links to. */
  public static String asset(String name) {
    return Resources.text(Pages.class, name);
  }
}
