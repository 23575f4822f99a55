/** The lines and areas of a plan in metres, at no scale: the cut, and what shows below it. */
@NullMarked
package dev.skewer.plan.cut;

import org.jspecify.annotations.NullMarked;
