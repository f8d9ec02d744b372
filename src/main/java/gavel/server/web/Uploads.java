package gavel.server.web;

import gavel.base.ByteSize;
import gavel.judge.Submission;
import gavel.server.client.UploadLimits;
import gavel.server.course.Edition;
import gavel.server.marks.Refusal;
import io.javalin.http.Context;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Reads the files of a request, and hands them in. */
final class Uploads {
  /** The files, and the headers around them. */
  static final ByteSize LARGEST_REQUEST = UploadLimits.LARGEST.plus(ByteSize.megabytes(1));

  static final int LONGEST_SOURCE = 256 << 10;

  /** Uploads wait on disk, and only this many are in memory or being unpacked. */
  private final Semaphore reading = new Semaphore(4, true);

  /** Refuses a request that is too large before any of it is read, if it says so. */
  static void requireSize(Context http) {
    if (http.req().getContentLengthLong() > LARGEST_REQUEST.bytes()) {
      throw new Refusal(413, UploadLimits.TOO_LARGE);
    }
  }

  /** Returns the attempt's id. Its time is that at which its last byte came. */
  long handIn(Visit visit) throws IOException {
    Edition edition =
        visit
            .course()
            .assignment(visit.http().pathParam("assignment"))
            .orElseThrow(() -> Refusal.notFound("assignment"));
    List<Part> parts = partsOf(visit.http());
    Instant arrived = visit.now();
    reading.acquireUninterruptibly();
    try {
      Submission files = visit.http().formParam("source") == null ? read(parts) : typed(visit);
      return visit
          .site()
          .reception()
          .take(
              visit.standings(edition),
              visit.caller().person(),
              visit.word("problem"),
              files,
              arrived);
    } finally {
      reading.release();
    }
  }

  /** The editor's one file. */
  static Submission typed(Visit visit) {
    return Submission.of(
        visit
            .word("name")
            .orElseThrow(() -> new Refusal(422, "give your file a name, such as Main.java")),
        visit.text("source", LONGEST_SOURCE));
  }

  /** Javalin reads the request, but would drop the folders from the files' names. */
  private static List<Part> partsOf(Context http) throws IOException {
    try {
      return http.uploadedFiles("files").isEmpty()
          ? List.of()
          : http.req().getParts().stream()
              .filter(part -> "files".equals(part.getName()) && part.getSubmittedFileName() != null)
              .toList();
    } catch (ServletException e) {
      throw new IOException(e);
    }
  }

  private static Submission read(List<Part> parts) throws IOException {
    if (parts.size() > UploadLimits.MOST_FILES
        || parts.stream().mapToLong(Part::getSize).sum() > UploadLimits.LARGEST.bytes()) {
      throw new Refusal(413, UploadLimits.TOO_LARGE);
    }
    Map<String, byte[]> files = new HashMap<>();
    for (Part part : parts) {
      try (InputStream in = part.getInputStream()) {
        // A browser sends a part with no name if no file was chosen.
        if (!part.getSubmittedFileName().isEmpty()
            && files.put(part.getSubmittedFileName(), in.readAllBytes()) != null) {
          throw new Refusal(
              422,
              "two files are named '"
                  + part.getSubmittedFileName()
                  + "'; put them in folders, and hand in a zip");
        }
      }
    }
    if (files.isEmpty()) {
      throw new Refusal(
          422, "no file came; choose your files, or send them as the multipart field 'files'");
    }
    return Submission.of(files);
  }
}
