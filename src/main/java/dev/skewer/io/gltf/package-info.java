/** glTF and GLB, over JglTF's classes for the schema. Internal. */
@NullMarked
package dev.skewer.io.gltf;

import org.jspecify.annotations.NullMarked;
