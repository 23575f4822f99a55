package dev.skewer.output.sheet;

import dev.skewer.formats.dxf.DxfUnits;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.util.List;

/**
 * The unit and coordinates in which a DXF is written.
 *
 * @param placement where they lie among the sheet's metres, whose (x, y) is a world's (x, −z)
 * @param unit its number in {@link DxfUnits}
 * @param warnings about how it was chosen
 */
public record DxfFrame(UnderlayPlacement placement, int unit, List<String> warnings) {
    /** The sheet's own. */
    public static final DxfFrame METRES = new DxfFrame(UnderlayPlacement.IDENTITY, DxfUnits.numberOf(1), List.of());

    Vec3 point(double x, double y) {
        return placement.toDrawing(x, -y);
    }

    double length(double metres) {
        return metres / placement.scale();
    }

    double degrees(double radians) {
        return ((Math.toDegrees(radians) - placement.rotation()) % 360 + 360) % 360;
    }
}
