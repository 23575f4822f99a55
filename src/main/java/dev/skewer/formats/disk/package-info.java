/** Files as such: writing them whole, telling that they changed, and naming what went wrong. Internal. */
@NullMarked
package dev.skewer.formats.disk;

import org.jspecify.annotations.NullMarked;
