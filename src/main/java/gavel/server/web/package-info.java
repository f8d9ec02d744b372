/** The routes, who may use them, and the models of the pages in src/main/jte/server. */
@NullMarked
package gavel.server.web;

import org.jspecify.annotations.NullMarked;
