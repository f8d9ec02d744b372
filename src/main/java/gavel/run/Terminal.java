package gavel.run;

import java.io.OutputStream;

/** Where a program's output and standard error are shown. Both are closed when the run ends. */
public record Terminal(OutputStream output, OutputStream errors) {}
