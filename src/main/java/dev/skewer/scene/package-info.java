/** The immutable document: objects, cameras and probes, and the difference between two documents. Internal. */
@NullMarked
package dev.skewer.scene;

import org.jspecify.annotations.NullMarked;
