/** YAML as a tree that remembers its lines, and keeps scalars as they were typed. Reads files. */
@NullMarked
package gavel.base.yaml;

import org.jspecify.annotations.NullMarked;
