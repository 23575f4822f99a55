package dev.skewer.editing.tools.probes;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.NoteEdits;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.building.OpeningHits;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.building.Opening;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Exit;
import dev.skewer.model.storeys.Storey;
import dev.skewer.picking.Hit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A click on a door makes it an exit, or no longer one. Any click brings up the storey's escape rule, and adds it if there is none. */
public final class EscapeClick implements Drag.OneClick {
    /** A person steps over a threshold, and passes under a door's lining. */
    private static final Route.Heights HEIGHTS = new Route.Heights(0.1, 1.9);

    private static final double WIDTH = 0.6;

    /** From above, the leaf of a door that is an object is too thin to hit. */
    private static final double REACH = 0.25;

    /** What a click on a door does. */
    private record Door(boolean isExit, Vec3 at, Edit toggle) {}

    private final ToolContext context;
    private final Pick pick;

    public EscapeClick(ToolContext context, Pick pick) {
        this.context = context;
        this.pick = pick;
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Optional<Door> door = door();
        return new Feedback(
                door.stream()
                        .<Mark>map(found -> new Mark.Point(found.at, Cue.HOT, Mark.Glyph.SQUARE))
                        .toList(),
                door.map(found -> found.isExit ? "No longer an exit" : "Make it an exit")
                        .orElse(""),
                ToolKind.ESCAPE.hint());
    }

    @Override
    public Optional<Drag> release() {
        Storey storey = context.view.storey();
        Optional<Door> door = door();
        context.editor.edit(
                door.isPresent() ? "Mark Exit" : "Add Escape Rule",
                before -> withRule(door.map(found -> found.toggle.apply(before)).orElse(before), storey));
        return Optional.empty();
    }

    private static Snapshot withRule(Snapshot before, Storey storey) {
        return StoreyFilter.applied(before.scene(), storey).probes().stream()
                .filter(probe ->
                        probe.question().kind() == ProbeKind.ESCAPE && ((Escape) probe.question()).followsFloors())
                .findFirst()
                .map(probe -> before.with(Selection.of(Element.of(probe))))
                .orElseGet(() -> ProbeEdits.ask(
                                "Escape", new Escape(List.of(), List.of(), HEIGHTS, WIDTH, null, storey.id()))
                        .apply(before));
    }

    private Optional<Door> door() {
        // From above, a door lies under its own wall.
        boolean fromAbove = pick.ray().direction().y() < -0.99;
        return OpeningHits.first(context.view, pick)
                .filter(hit -> pick.nearest()
                        .filter(first -> first.distance() + REACH < hit.distance()
                                && !(fromAbove
                                        && first.key().equals(hit.opening().id())))
                        .isEmpty())
                .flatMap(hit -> hit.opening()
                        .openingIn(context.state().scene())
                        .filter(opening -> opening.kind() != Opening.Kind.WINDOW)
                        .map(opening -> new Door(
                                opening.exit(),
                                pick.ray().at(hit.distance()),
                                OpeningEdits.replace(hit.opening(), opening.asExit(!opening.exit())))))
                .or(this::doorObject);
    }

    private Optional<Door> doorObject() {
        Hierarchy objects = context.state().objects();
        return pick.nearest()
                .map(Hit::point)
                .flatMap(point -> context.state().picker().near(new Bounds(point, point).grown(REACH)).stream()
                        .sorted(Comparator.comparingDouble(
                                id -> objects.get(id).bounds().clamp(point).distanceTo(point)))
                        .flatMap(id -> objects.pathTo(id).stream())
                        .filter(placed -> IfcNotes.isDoor(placed.object()) && !objects.isPart(placed.id()))
                        .findFirst()
                        .map(door -> {
                            boolean isExit = Exit.isMarked(door.object());
                            return new Door(isExit, point, before -> NoteEdits.setExit(!isExit)
                                    .apply(before.with(Selection.of(door.id()))));
                        }));
    }
}
