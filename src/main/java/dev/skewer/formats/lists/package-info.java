/** Lists of boxes, camera types and numbers, as people write them in spreadsheets. Internal. */
@NullMarked
package dev.skewer.formats.lists;

import org.jspecify.annotations.NullMarked;
