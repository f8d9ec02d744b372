/** A contest's standings, their freeze, and its event feed. */
@NullMarked
package gavel.server.contest;

import org.jspecify.annotations.NullMarked;
