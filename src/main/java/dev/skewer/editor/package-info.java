/** The open document, with its selection and history. Internal. */
@NullMarked
package dev.skewer.editor;

import org.jspecify.annotations.NullMarked;
