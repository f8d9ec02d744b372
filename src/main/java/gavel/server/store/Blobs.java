package gavel.server.store;

import gavel.base.JudgeException;
import gavel.base.store.Data;
import gavel.base.store.Key;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Enumeration;
import java.util.Set;

/**
 * The course's files, by the digest of their content. They are kept in parts, so none must fit in
 * memory.
 */
public record Blobs(Database database) {
  private static final int PART = 1 << 20;

  /** Returns the digest. {@code content} must not change meanwhile. */
  public String put(Data content) {
    String digest = Key.of(content).hex();
    database.atomically(
        () -> {
          if (parts(digest) == 0) {
            insert(digest, content);
          }
        });
    return digest;
  }

  private void insert(String digest, Data content) {
    try (InputStream in = content.open()) {
      byte[] bytes;
      int part = 0;
      do {
        bytes = in.readNBytes(PART);
        database.update(
            "insert into blobs values (?, ?, ?) on conflict do nothing", digest, part++, bytes);
      } while (bytes.length == PART);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!Key.of(get(digest)).hex().equals(digest)) {
      throw new JudgeException("a file of the course changed while it was being read");
    }
  }

  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
  public Data get(String digest) {
    return () -> {
      long parts = parts(digest);
      if (parts == 0) {
        throw new IOException("the database lacks a file of the course");
      }
      return new SequenceInputStream(
          new Enumeration<InputStream>() {
            private int next;

            @Override
            public boolean hasMoreElements() {
              return next < parts;
            }

            @Override
            public InputStream nextElement() {
              return new ByteArrayInputStream(part(digest, next++));
            }
          });
    };
  }

  private byte[] part(String digest, int part) {
    return database
        .first(
            (row, context) -> row.getBytes(1),
            "select content from blobs where digest = ? and part = ?",
            digest,
            part)
        .orElseThrow();
  }

  private long parts(String digest) {
    return database.number("select count(*) from blobs where digest = ?", digest);
  }

  public void keepOnly(Set<String> digests) {
    database.texts("select distinct digest from blobs").stream()
        .filter(digest -> !digests.contains(digest))
        .forEach(digest -> database.update("delete from blobs where digest = ?", digest));
  }
}
