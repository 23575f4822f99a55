/** How wide a load can pass between two points, and by which way. Internal. */
@NullMarked
package dev.skewer.analysis.routes;

import org.jspecify.annotations.NullMarked;
