/** What is drawn over a view, as plain values. Internal. */
@NullMarked
package dev.skewer.overlay;

import org.jspecify.annotations.NullMarked;
