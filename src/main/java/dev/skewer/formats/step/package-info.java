/** Reads STEP's exchange files (ISO 10303-21), in which IFC is written. It knows no schema. */
@NullMarked
package dev.skewer.formats.step;

import org.jspecify.annotations.NullMarked;
