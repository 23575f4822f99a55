/** The spaces that walls enclose, and their names and areas. */
@NullMarked
package dev.skewer.query.rooms;

import org.jspecify.annotations.NullMarked;
