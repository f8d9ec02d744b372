/** The other end of the HTTP API, for `gavel submit`. It needs none of the server's libraries. */
@NullMarked
package gavel.server.client;

import org.jspecify.annotations.NullMarked;
