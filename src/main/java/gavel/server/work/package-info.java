/** The queue, and the workers that take jobs from it. They need the database, and no other file. */
@NullMarked
package gavel.server.work;

import org.jspecify.annotations.NullMarked;
