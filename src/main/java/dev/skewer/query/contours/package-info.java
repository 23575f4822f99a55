/** Line drawings of objects, and their projection to a picture, with no JavaFX. Internal. */
@NullMarked
package dev.skewer.query.contours;

import org.jspecify.annotations.NullMarked;
