/** YAML as a tree that remembers its lines, and keeps scalars as they were typed. Reads files. */
@NullMarked
package gavel.yaml;

import org.jspecify.annotations.NullMarked;
