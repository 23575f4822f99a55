/** Numbers and units as text: how they are written, and how typed ones are read. Internal. */
@NullMarked
package dev.skewer.base.units;

import org.jspecify.annotations.NullMarked;
