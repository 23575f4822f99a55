/** The open document, with its selection and history, and below that the edits and tools. No JavaFX. Internal. */
@NullMarked
package dev.skewer.editing;

import org.jspecify.annotations.NullMarked;
