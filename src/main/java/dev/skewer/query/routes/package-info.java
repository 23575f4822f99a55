/** How wide a load can pass between two points, and by which way. Internal. */
@NullMarked
package dev.skewer.query.routes;

import org.jspecify.annotations.NullMarked;
