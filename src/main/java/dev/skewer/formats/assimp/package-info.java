/** Draco, FBX, COLLADA, 3DS and 3MF, read by Assimp in a child process so that a crash in native code cannot end the editor. Internal. */
@NullMarked
package dev.skewer.formats.assimp;

import org.jspecify.annotations.NullMarked;
