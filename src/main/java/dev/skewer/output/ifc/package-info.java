/** Writes a scene as an IFC4 model. All is worked out in the scene's axes, and only {@code Coordinates} turns Z up. */
@NullMarked
package dev.skewer.output.ifc;

import org.jspecify.annotations.NullMarked;
