/** A plan to scale: what a level cut meets and what lies below it, laid out on a sheet. */
@NullMarked
package dev.skewer.output.plan;

import org.jspecify.annotations.NullMarked;
