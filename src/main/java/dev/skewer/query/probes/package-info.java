/** Answers to probes, and the search for overlaps. Internal. */
@NullMarked
package dev.skewer.query.probes;

import org.jspecify.annotations.NullMarked;
