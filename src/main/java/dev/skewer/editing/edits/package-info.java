/** The edits that can be made to a document, each a function from one snapshot to the next. Internal. */
@NullMarked
package dev.skewer.editing.edits;

import org.jspecify.annotations.NullMarked;
