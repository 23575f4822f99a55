/** The questions that stay with a scene, and the fields of each kind. */
@NullMarked
package dev.skewer.model.probes;

import org.jspecify.annotations.NullMarked;
