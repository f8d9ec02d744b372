/**
 * Runs a command under limits and reports how it ended. This package has the interface, and the
 * supervision that all platforms share. It knows nothing of verdicts.
 */
@NullMarked
package gavel.run.sandbox;

import org.jspecify.annotations.NullMarked;
