/** Model files in memory, and the OBJ, STL and PLY formats. Internal. */
@NullMarked
package dev.skewer.formats.mesh;

import org.jspecify.annotations.NullMarked;
