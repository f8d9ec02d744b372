/**
 * Files: streamed data, the cache by content, atomic writes, scratch folders and safe unzipping.
 */
@NullMarked
package gavel.store;

import org.jspecify.annotations.NullMarked;
