/**
 * What a kind of test must provide, and what all kinds share. Each kind has a package below this
 * one.
 */
@NullMarked
package gavel.judge.kind;

import org.jspecify.annotations.NullMarked;
