/** Decodes and samples the pictures on models, within bounds on memory. */
@NullMarked
package dev.skewer.model.image;

import org.jspecify.annotations.NullMarked;
