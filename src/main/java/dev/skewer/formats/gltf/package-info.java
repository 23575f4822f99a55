/** glTF and GLB, over JglTF's classes for the schema. Internal. */
@NullMarked
package dev.skewer.formats.gltf;

import org.jspecify.annotations.NullMarked;
