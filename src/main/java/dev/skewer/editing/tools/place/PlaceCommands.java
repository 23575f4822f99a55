package dev.skewer.editing.tools.place;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Extents;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.catalogue.RackRows;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ObjectCommands;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Takes things in hand, turns, places and duplicates them. */
public final class PlaceCommands {
    /** An offset is repeated only if it leaves no more than this between a copy and the next. */
    private static final double WIDEST_REPEATED_GAP = 8;

    private final ToolContext context;
    private final Editor editor;
    private final PlacingOptions placing;

    public PlaceCommands(ToolContext context, PlacingOptions placing) {
        this.context = context;
        this.editor = context.editor;
        this.placing = placing;
    }

    /** Adds a solid of 1 m on a free spot of the floor, as near to the cursor as may be. */
    public void add(SolidKind kind) {
        Pick pick = context.view.pickAtCursor();
        Vec3 floor = PlacingScene.floorUnder(context, pick).point();
        Vec3 wanted = floor.map(context.snapping::onGrid).with(Axis.Y, floor.y());
        ScenePicker picker = editor.state().committedPicker();
        editor.edit("Add " + kind.title(), before -> {
            Vec3 base = FreeSpot.near(wanted, picker.update(before.objects()), pick.projection());
            return Creation.add(kind, Vec3.ONE, Placement.at(Rounding.tidy(base.plus(Vec3.Y.times(0.5)))))
                    .apply(before);
        });
    }

    /** Takes any objects in hand, with the components that they need. They follow the cursor in both views until Esc. */
    public void take(Hierarchy thing) {
        editor.inTurn(() -> {
            try {
                hold(Prototype.of(thing));
            } catch (UserError refusal) {
                editor.complain(refusal.reason());
            }
        });
    }

    /** Places the thing in hand as a click there would. */
    public void placeAt(Input input) {
        editor.inTurn(() -> placing.inHand.get().ifPresent(thing -> {
            PlanPose pose = find(thing, input).pose();
            placing.turn.update(turn -> PlanPose.wrapped(pose.turn()));
            copy(
                    thing.original().isPresent() ? "Duplicate" : "Place " + thing.name(),
                    RackRows.joining(thing.copies().apply(List.of(pose.worldFromOwn()))),
                    thing.original().isPresent() || followsLastStep());
        }));
    }

    /** Turns the thing in hand clockwise, seen from above. At a wall, that changes which side it has to walls. */
    public void turn(double degrees) {
        boolean backed = placing.inHand
                .get()
                .flatMap(thing -> context.view.hover.get().map(pick -> find(
                                thing, Input.at(pick.pixel().x(), pick.pixel().y()))
                        .backed()))
                .orElse(false);
        (backed && placing.tool.get() == ToolKind.PLACE ? placing.turnAtWall : placing.turn)
                .update(turn -> PlanPose.wrapped(turn - degrees));
    }

    /** Repeats the offset that the selection was copied by, if there is room; or else takes a copy in hand. */
    public void duplicate() {
        EditorState state = editor.state();
        Snapshot snapshot = state.committed();
        if (!snapshot.selection().hasObjects()) {
            new ObjectCommands(context).duplicateBeside();
            return;
        }
        Optional<PlacingOptions.Step> step = placing.lastStep.filter(last -> followsLastStep()
                && !last.from().isEmpty()
                && last.from().stream().allMatch(snapshot.objects()::contains));
        record Repeat(Prototype thing, Optional<Vec3> offset, Optional<String> inTheWay) {}
        editor.queue()
                .submit(
                        "Duplicate",
                        progress -> {
                            Prototype thing = Prototype.ofSelection(snapshot);
                            Optional<Vec3> offset = step.flatMap(last -> offsetOf(last, snapshot.objects()));
                            return new Repeat(thing, offset, offset.flatMap(by -> inTheWay(state, thing, by)));
                        },
                        repeat -> {
                            if (repeat.offset.isPresent() && repeat.inTheWay.isEmpty()) {
                                copy("Duplicate", RackRows.joining(Creation.duplicate(repeat.offset.get())), true);
                            } else {
                                hold(repeat.thing);
                                editor.say(repeat.inTheWay
                                                .map(name -> name + " is in the way, so the")
                                                .orElse("The") + " copy is in hand: click to place it");
                            }
                        });
    }

    private void hold(Prototype thing) {
        // The direction of a fill belongs to its area.
        boolean filling =
                placing.tool.get() == ToolKind.FILL && thing.original().isEmpty();
        if (!filling || placing.inHand.get().isEmpty()) {
            placing.turn.set(thing.turn());
        }
        placing.turnAtWall.set(0.0);
        placing.lastStep = Optional.empty();
        placing.inHand.set(Optional.of(thing));
        if (!filling) {
            placing.tool.set(ToolKind.PLACE);
        }
    }

    private PoseFinder.Found find(Prototype thing, Input input) {
        return new PoseFinder(context, placing, new PlacingScene(context.state(), thing), thing, input).find();
    }

    /** Whether the selection is what was placed last. */
    private boolean followsLastStep() {
        EditorState state = editor.state();
        return placing.lastStep
                .filter(last -> last.document() == state.document()
                        && last.to().equals(state.committed().selection().ids()))
                .isPresent();
    }

    private void copy(String name, Edit edit, boolean fromSelection) {
        List<String> from =
                fromSelection ? editor.state().committed().selection().ids() : List.of();
        editor.edit(
                name,
                edit,
                () -> placing.lastStep = Optional.of(new PlacingOptions.Step(
                        editor.state().document(),
                        from,
                        editor.state().committed().selection().ids())));
    }

    /** As the two stand now, so that moving a copy afterwards corrects the offset. */
    private static Optional<Vec3> offsetOf(PlacingOptions.Step step, Hierarchy objects) {
        Bounds from = Extents.of(objects, step.from().stream().map(objects::get).toList());
        Bounds to = Extents.of(objects, step.to().stream().map(objects::get).toList());
        return Optional.of(Extents.baseOf(to).minus(Extents.baseOf(from)).map(length -> Rounding.toStep(length, 1e-9)))
                .filter(offset -> offset.length() > 0 && from.distanceTo(to) <= WIDEST_REPEATED_GAP);
    }

    /** What a copy would meet that the selection does not, or the wall that it would pass through. */
    private static Optional<String> inTheWay(EditorState state, Prototype thing, Vec3 offset) {
        PlacingScene scene = new PlacingScene(state);

        Predicate<String> other = id ->
                scene.picker().isObstacle(id) && !state.committedSelected().holds(id);
        Transform here = thing.home();
        Transform there = Transform.translation(offset).times(here);
        Set<String> metAlready = scene.met(thing, here, other, Integer.MAX_VALUE);
        Ray way =
                Ray.of(here.point(thing.bounds().center()), offset.normalized()).within(0, offset.length());
        return scene.met(thing, there, other, Integer.MAX_VALUE).stream()
                .filter(id -> !metAlready.contains(id))
                .findFirst()
                .or(() -> scene.picker().nearest(way, other.and(scene::isWall)).map(Hit::key))
                .map(scene::nameOf);
    }
}
