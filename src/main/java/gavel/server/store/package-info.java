/**
 * The database: one class for each kind of thing that a server keeps. All SQL is here, and runs on
 * SQLite and PostgreSQL alike.
 */
@NullMarked
package gavel.server.store;

import org.jspecify.annotations.NullMarked;
