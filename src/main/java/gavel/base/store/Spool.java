package gavel.base.store;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Collects bytes in memory while they are few, and in a scratch file after that. */
public final class Spool extends ProxyOutputStream implements Data {
  private static final int IN_MEMORY = 1 << 16;

  private final DeferredFileOutputStream bytes;

  private final boolean dropsCarriageReturns;

  public Spool(Scratch scratch) {
    this(scratch, false);
  }

  /** With {@code dropsCarriageReturns}, it is read with LF for CRLF. */
  public Spool(Scratch scratch, boolean dropsCarriageReturns) {
    this(
        DeferredFileOutputStream.builder()
            .setThreshold(IN_MEMORY)
            .setOutputFile(scratch.newPath("spool"))
            .get(),
        dropsCarriageReturns);
  }

  private Spool(DeferredFileOutputStream bytes, boolean dropsCarriageReturns) {
    super(bytes);
    this.bytes = bytes;
    this.dropsCarriageReturns = dropsCarriageReturns;
  }

  /** Ends writing. The bytes stay readable until {@link #discard}. */
  @Override
  public InputStream open() throws IOException {
    close();
    return dropsCarriageReturns ? new NormalisedText(bytes.toInputStream()) : bytes.toInputStream();
  }

  public void discard() {
    IOUtils.closeQuietly(this);
    if (!bytes.isInMemory()) {
      FileTrees.delete(bytes.getPath());
    }
  }

  /** Writes all the content and ends writing. If that fails, nothing is left on the disk. */
  public Spool filledWith(Data content) throws IOException {
    try {
      content.writeTo(this);
      close();
      return this;
    } catch (IOException | RuntimeException e) {
      discard();
      throw e;
    }
  }
}
