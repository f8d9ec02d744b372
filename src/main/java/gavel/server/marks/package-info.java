/** Takes hand-ins, and turns stored attempts and decisions into marks by the rules of a batch. */
@NullMarked
package gavel.server.marks;

import org.jspecify.annotations.NullMarked;
