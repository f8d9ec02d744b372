package gavel.server.web;

import gavel.server.marks.Refusal;
import io.javalin.http.ContentType;
import java.io.InputStream;
import org.apache.commons.io.FilenameUtils;

/** The pages' stylesheets, scripts and fonts, from gavel's jar. */
final class Assets {
  private Assets() {}

  static void send(Visit visit) {
    String name = visit.http().pathParam("name");
    // The pages of a batch have theirs in another folder.
    String folder =
        name.matches("(page|class)\\.\\w+") ? "/gavel/report/" : "/gavel/server/assets/";
    InputStream content =
        name.matches("([\\w-]+/)*[\\w-]+(\\.min)?\\.(css|js|woff2|svg)")
            ? Assets.class.getResourceAsStream(folder + name)
            : null;
    if (content == null) {
      throw Refusal.notFound("file");
    }
    String type = ContentType.mimeTypeByExtension(FilenameUtils.getExtension(name));
    visit
        .http()
        .header("Cache-Control", "max-age=600")
        .contentType(type + "; charset=utf-8")
        .result(content);
  }
}
