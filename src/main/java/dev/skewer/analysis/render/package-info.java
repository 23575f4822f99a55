/** Ray-cast pictures. Internal. */
@NullMarked
package dev.skewer.analysis.render;

import org.jspecify.annotations.NullMarked;
