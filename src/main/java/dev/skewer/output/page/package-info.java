/** One HTML file in which a client looks round the scene. Its script is in the resources of this package. */
@NullMarked
package dev.skewer.output.page;

import org.jspecify.annotations.NullMarked;
