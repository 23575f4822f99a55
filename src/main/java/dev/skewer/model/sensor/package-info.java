/** Cameras and scanners: what each is, and how it stands in the world. */
@NullMarked
package dev.skewer.model.sensor;

import org.jspecify.annotations.NullMarked;
