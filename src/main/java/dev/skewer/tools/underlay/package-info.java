/** Scales an underlay with the pointer. Internal. */
@NullMarked
package dev.skewer.tools.underlay;

import org.jspecify.annotations.NullMarked;
