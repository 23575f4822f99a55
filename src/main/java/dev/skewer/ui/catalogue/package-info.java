/** The catalogue's panel. */
@NullMarked
package dev.skewer.ui.catalogue;

import org.jspecify.annotations.NullMarked;
