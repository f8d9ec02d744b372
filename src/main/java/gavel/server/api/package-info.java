/**
 * The protocols of Judge0 and Jobe: their requests become orders for a run, and its outcome their
 * reply.
 */
@NullMarked
package gavel.server.api;

import org.jspecify.annotations.NullMarked;
