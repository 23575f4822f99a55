package dev.skewer.output.ifc;

import dev.skewer.output.ifc.StepWriter.Ref;

/** A piece of geometry that has been written. */
record ShapeItem(Ref ref, Kind kind) {
    /** A representation holds items of one kind only. */
    enum Kind {
        EXTRUSION("SweptSolid"),
        CLIPPING("Clipping"),
        FACE_SET("Tessellation"),
        MAPPED("MappedRepresentation");

        final String representationType;

        Kind(String representationType) {
            this.representationType = representationType;
        }
    }
}
