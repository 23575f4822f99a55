/** Threads, the order in which work runs, and its progress. Internal. */
@NullMarked
package dev.skewer.concurrent;

import org.jspecify.annotations.NullMarked;
