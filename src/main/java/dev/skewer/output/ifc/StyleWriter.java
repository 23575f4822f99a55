package dev.skewer.output.ifc;

import dev.skewer.base.units.Rounding;
import dev.skewer.formats.ifc.StatedRoles;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.Rgb;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.List;

/** Gives items their colour, transparency and role. */
record StyleWriter(StepWriter step, Warnings warnings) {
    /** Returns {@code item}, which now looks as {@code material} does on {@code object}. */
    ShapeItem painted(ShapeItem item, Material material, SceneObject object) {
        Material shown = object.shown(material);
        if (shown.isMapped()) {
            warnings.add("textures are left out, so their surfaces are plain and have no cut-outs");
        }
        double transparency =
                shown.alpha().mode() == Alpha.Mode.BLEND ? 1 - shown.alpha().factor() : 0;
        Rgb color = shown.color();
        Ref rgb = step.share(
                "IfcColourRgb",
                null,
                share(color.red() / 255.0),
                share(color.green() / 255.0),
                share(color.blue() / 255.0));
        Ref style = step.share(
                "IfcSurfaceStyle",
                StatedRoles.styleName(shown.name().isEmpty() ? color.hex() : shown.name(), object.role()),
                StepWriter.constant("BOTH"),
                List.of(step.share("IfcSurfaceStyleShading", rgb, share(transparency))));
        step.add("IfcStyledItem", item.ref(), List.of(style), null);
        return item;
    }

    private static double share(double share) {
        return Rounding.toStep(share, 1e-4);
    }
}
