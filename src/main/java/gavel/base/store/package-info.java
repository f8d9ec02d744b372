/**
 * Files: streamed data, the cache by content, atomic writes, scratch folders and safe unzipping.
 */
@NullMarked
package gavel.base.store;

import org.jspecify.annotations.NullMarked;
