/** Scales an underlay with the pointer, and brings one into view. */
@NullMarked
package dev.skewer.tools.underlay;

import org.jspecify.annotations.NullMarked;
