/** A scan as a file for other programs. Internal. */
@NullMarked
package dev.skewer.output.cloud;

import org.jspecify.annotations.NullMarked;
