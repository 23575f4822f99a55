/** The document with its selection and history, and the edits that can be made to it. Internal. */
@NullMarked
package dev.skewer.editor;

import org.jspecify.annotations.NullMarked;
