package dev.skewer.editing.tools.pointer;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.editing.tools.annotate.AnnotationOptions;
import dev.skewer.editing.tools.drag.Marquee;

/** Which tool is in hand, and the options of each. Both views share it; a tool is handed only its own. */
public final class Toolbox {
    public final Signal<ToolKind> tool = new Signal<>(ToolKind.SELECT);
    public final Marquee.Mode marquee = new Marquee.Mode();
    public final TransformOptions transforming = new TransformOptions();
    public final BuildingOptions building = new BuildingOptions();
    public final PlacingOptions placing = new PlacingOptions(tool);
    public final AnnotationOptions annotating = new AnnotationOptions();
    public final MapOptions map = new MapOptions();

    /** Whether scaling an underlay also turns the measured line onto the nearest axis. */
    public final Signal<Boolean> straighten = new Signal<>(false);

    public Toolbox() {
        tool.listen(kind -> map.cameraTypes.inHand.update(type -> type.filter(kept -> kind == ToolKind.CAMERA)));
    }

    /** Puts down the thing or the type of camera that is in hand; false if there is none. */
    public boolean putDown() {
        boolean holding = tool.get().places() || map.cameraTypes.inHand.get().isPresent();
        placing.putDown();
        map.cameraTypes.inHand.get().ifPresent(type -> tool.set(ToolKind.SELECT));
        return holding;
    }
}
