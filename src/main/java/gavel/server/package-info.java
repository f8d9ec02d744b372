/**
 * The online judge as a whole. Its parts are in the packages below this one, and only the commands
 * that need them load them.
 */
@NullMarked
package gavel.server;

import org.jspecify.annotations.NullMarked;
