/** What a camera or a scanner is, apart from where it stands. */
@NullMarked
package dev.skewer.scene.sensor;

import org.jspecify.annotations.NullMarked;
