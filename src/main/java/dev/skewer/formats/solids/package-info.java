/** Solids of flat faces: sweeping them from profiles, and cutting one by another. */
@NullMarked
package dev.skewer.formats.solids;

import org.jspecify.annotations.NullMarked;
