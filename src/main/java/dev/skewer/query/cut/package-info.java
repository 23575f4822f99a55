/** The lines and areas of a plan in metres, at no scale: the cut, and what shows below it. */
@NullMarked
package dev.skewer.query.cut;

import org.jspecify.annotations.NullMarked;
