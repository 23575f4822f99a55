/** What every other package stands on: the one error that a user reads, jobs, units, and the system that is running. Internal. */
@NullMarked
package dev.skewer.base;

import org.jspecify.annotations.NullMarked;
