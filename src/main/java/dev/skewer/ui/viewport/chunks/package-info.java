/** Sorts a document into chunks of merged objects, and meshes them. Internal. */
@NullMarked
package dev.skewer.ui.viewport.chunks;

import org.jspecify.annotations.NullMarked;
