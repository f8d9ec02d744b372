/** The way in for every front end: it wires the parts together for one command. */
@NullMarked
package gavel.engine;

import org.jspecify.annotations.NullMarked;
