/** The commands that need no window. Internal. */
@NullMarked
package dev.skewer.cli;

import org.jspecify.annotations.NullMarked;
