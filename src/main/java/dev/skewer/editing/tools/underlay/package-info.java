/** Scales an underlay with the pointer. Internal. */
@NullMarked
package dev.skewer.editing.tools.underlay;

import org.jspecify.annotations.NullMarked;
