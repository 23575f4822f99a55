package dev.skewer.formats.scene;

import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayContent;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An underlay in a scene file. What it shows is not read here. */
final class UnderlayFormat {
    private static final List<String> FIELDS = List.of(
            "id",
            "name",
            "source",
            "page",
            "upright",
            "position",
            "rotation",
            "scale",
            "opacity",
            "visible",
            "locked",
            "layers");

    private UnderlayFormat() {}

    static Underlay read(JsonInput in, Warnings warnings) throws IOException {
        in.expectObject();
        UnknownFields unknown = new UnknownFields(in, FIELDS, warnings);
        String id = null;
        String name = null;
        String source = null;
        double page = 1;
        boolean upright = false;
        Vec3 position = Vec3.ZERO;
        double rotation = 0;
        double scale = 1;
        double opacity = 1;
        boolean visible = true;
        boolean locked = false;
        Map<String, Boolean> layers = new HashMap<>();
        for (String field = unknown.nextKnown(); field != null; field = unknown.nextKnown()) {
            switch (field) {
                case "id" -> id = in.text();
                case "name" -> name = in.text();
                case "source" -> source = in.text();
                case "page" -> page = in.number();
                case "upright" -> upright = in.flag();
                case "position" -> position = in.vector();
                case "rotation" -> rotation = in.number();
                case "scale" -> scale = in.number();
                case "opacity" -> opacity = in.number();
                case "visible" -> visible = in.flag();
                case "locked" -> locked = in.flag();
                default -> {
                    in.expectObject();
                    for (String layer = in.nextField(); layer != null; layer = in.nextField()) {
                        layers.put(layer, in.flag());
                    }
                }
            }
        }
        if (id == null || id.isEmpty() || source == null || source.isEmpty()) {
            throw new UserError("an underlay needs an \"id\" and a \"source\"");
        }
        return new Underlay(
                id,
                name == null ? id : name,
                new Underlay.Reference(
                        source, page == Math.rint(page) ? (int) page : 0, upright, UnderlayContent.Absent.UNREAD),
                new UnderlayPlacement(position, rotation, scale),
                new Underlay.Display(opacity, visible, locked),
                layers,
                unknown.extras());
    }

    static JsonLine write(Underlay underlay) {
        JsonLine line = SceneWriter.named(underlay.id(), underlay.name())
                .text("source", underlay.file().source());
        UnderlayPlacement placement = underlay.placement();
        if (underlay.file().page() != 1) {
            line.number("page", underlay.file().page());
        }
        if (underlay.file().upright()) {
            line.flag("upright", true);
        }
        if (!placement.position().equals(Vec3.ZERO)) {
            line.vector("position", placement.position());
        }
        if (placement.rotation() != 0) {
            line.number("rotation", placement.rotation());
        }
        line.number("scale", placement.scale());
        if (underlay.display().opacity() < 1) {
            line.number("opacity", underlay.display().opacity());
        }
        if (!underlay.visible()) {
            line.flag("visible", false);
        }
        if (underlay.locked()) {
            line.flag("locked", true);
        }
        if (!underlay.layers().isEmpty()) {
            JsonLine layers = JsonLine.spaced();
            underlay.layers().forEach(layers::flag);
            line.object("layers", layers);
        }
        return line.extras(underlay.extras());
    }
}
