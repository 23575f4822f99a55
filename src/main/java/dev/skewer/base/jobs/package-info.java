/** Threads, the order in which work runs, and its progress. Internal. */
@NullMarked
package dev.skewer.base.jobs;

import org.jspecify.annotations.NullMarked;
