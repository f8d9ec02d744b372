package gavel.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.JudgeException;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** A SHA-256 digest of everything that decides a value. */
public record Key(String hex) {
  /** Part boundaries count: ("ab", "c") and ("a", "bc") differ. */
  public static Key of(String... parts) {
    return of(List.of(parts));
  }

  public static Key of(List<String> parts) {
    MessageDigest digest = sha256();
    for (String part : parts) {
      digest.update((part.length() + ":" + part).getBytes(UTF_8));
    }
    return new Key(HexFormat.of().formatHex(digest.digest()));
  }

  public static Key of(Data content) {
    MessageDigest digest = sha256();
    try {
      content.writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    } catch (IOException e) {
      throw new JudgeException("cannot read test data", e);
    }
    return new Key(HexFormat.of().formatHex(digest.digest()));
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
