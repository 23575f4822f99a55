/** Keeps the window's keys and clicks in order with its commands. Internal. */
@NullMarked
package dev.skewer.ui.input;

import org.jspecify.annotations.NullMarked;
