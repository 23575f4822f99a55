/** The questions that stay with a scene, and the fields of each kind. */
@NullMarked
package dev.skewer.scene.probes;

import org.jspecify.annotations.NullMarked;
