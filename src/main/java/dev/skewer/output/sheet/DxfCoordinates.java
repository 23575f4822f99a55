package dev.skewer.output.sheet;

import dev.skewer.base.Messages;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.dxf.DxfUnits;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.model.underlay.Underlay;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Whose unit and coordinates a plan's DXF takes. */
public enum DxfCoordinates {
    /** Those of the DXF that it was traced over, if there is one. */
    DRAWING,
    SCENE;

    /** The DXF under a storey, or else that of the nearest storey with one. One that is shown comes before one that is hidden. */
    public static Optional<Underlay> drawingUnder(Scene scene, Storey storey) {
        Storeys storeys = scene.storeys();
        return scene.underlays().stream()
                .filter(underlay -> UnderlayFiles.isCad(underlay.file().source()))
                .min(Comparator.comparingDouble((Underlay underlay) ->
                                Math.abs(storeys.at(underlay.elevation()).elevation() - storey.elevation()))
                        .thenComparing(underlay -> !underlay.visible()));
    }

    /** Reads the drawing's header. */
    public DxfFrame frameFor(Scene scene, Storey storey) {
        return drawingUnder(scene, storey)
                .filter(drawing -> this == DRAWING)
                .map(drawing -> new DxfFrame(drawing.placement(), unitOf(drawing), warnings(scene, storey, drawing)))
                .orElse(DxfFrame.METRES);
    }

    /** What the drawing states is repeated even if it is wrong, since CAD programs scale an insert between two units. */
    private static int unitOf(Underlay drawing) {
        int stated = DxfUnits.statedBy(drawing.file().source());
        return stated == DxfUnits.NONE ? DxfUnits.numberOf(drawing.placement().scale()) : stated;
    }

    private static List<String> warnings(Scene scene, Storey storey, Underlay drawing) {
        Storey owner = scene.storeys().at(drawing.elevation());
        return owner.equals(storey)
                ? List.of()
                : List.of(Messages.quote(storey.name()) + " has no drawing of its own, so its plan lies where that of "
                        + Messages.quote(owner.name()) + " does on " + Messages.quote(drawing.name()));
    }
}
