/** Ray-cast pictures. Internal. */
@NullMarked
package dev.skewer.output.render;

import org.jspecify.annotations.NullMarked;
