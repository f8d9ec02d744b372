package gavel.judge.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gavel.base.store.Data;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import org.apache.commons.io.input.ReaderInputStream;

/** Compares in lower case, in any alphabet. */
record AnyCaseChecker(Checker inner) implements Checker {
  @Override
  public Optional<Mismatch> check(Data input, Data answer, Data output) {
    return inner.check(input, inLowerCase(answer), inLowerCase(output));
  }

  private static Data inLowerCase(Data text) {
    return () ->
        ReaderInputStream.builder()
            .setCharset(UTF_8)
            .setReader(
                new FilterReader(new InputStreamReader(text.open(), UTF_8)) {
                  @Override
                  public int read(char[] into, int offset, int length) throws IOException {
                    int count = super.read(into, offset, length);
                    for (int i = offset; i < offset + count; i++) {
                      into[i] = Character.toLowerCase(Character.toUpperCase(into[i]));
                    }
                    return count;
                  }
                })
            .get();
  }
}
