/** Underlays: what each shows, in its file's own coordinates, and where that lies in the world. */
@NullMarked
package dev.skewer.model.underlay;

import org.jspecify.annotations.NullMarked;
