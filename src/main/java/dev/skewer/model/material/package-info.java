/** Colours, materials and textures, and the meshes that carry them. */
@NullMarked
package dev.skewer.model.material;

import org.jspecify.annotations.NullMarked;
