/** What all cameras together see of a level plane, and where more should go. Internal. */
@NullMarked
package dev.skewer.query.map;

import org.jspecify.annotations.NullMarked;
