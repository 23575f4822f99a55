package dev.skewer.editing.tools.place;

import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Proximity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shows the thing in hand under the cursor, with the gaps to its neighbours, and places it on a click. */
public final class Placer implements Drag.OneClick {
    private final ToolContext context;
    private final Ghost ghost;
    private final PlacingOptions placing;
    private @Nullable Input cursor;

    public Placer(ToolContext context, PlacingOptions placing) {
        this.context = context;
        this.placing = placing;
        this.ghost = new Ghost(context.editor);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        cursor = input;
        return placing.inHand.get().map(thing -> show(thing, input)).orElse(new Feedback(List.of(), "", ""));
    }

    @Override
    public Optional<Drag> release() {
        if (cursor != null) {
            new PlaceCommands(context, placing).placeAt(cursor);
        }
        return Optional.empty();
    }

    /** Also for when the cursor leaves the view, or the thing is put down. */
    @Override
    public void cancel() {
        ghost.hide();
    }

    private Feedback show(Prototype thing, Input input) {
        PlacingScene scene = new PlacingScene(context.state(), thing);
        PoseFinder.Found found = new PoseFinder(context, placing, scene, thing, input).find();
        PlanPose pose = found.pose();
        ghost.show(List.of(thing.copies(), pose), thing.copies().apply(List.of(pose.worldFromOwn())));

        Predicate<String> inTheWay = id -> !thing.stair()
                || scene.picker().objects().get(id).form().asSlab().isEmpty();
        SortedSet<String> met = thing.building()
                ? new TreeSet<>()
                : scene.met(thing, pose.worldFromOwn(), inTheWay, PlacingScene.MAX_VISITS);
        Cue cue = met.isEmpty() ? Cue.HOT : Cue.FAIL;
        Vec3 front = pose.position().plus(pose.axis(Axis.Z).times(thing.size().z() / 2));
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark.Face(pose.footprint(thing.bounds()), cue),
                new Mark.Arrow(pose.position(), front, cue, Mark.Stroke.MEDIUM)));
        for (SideGap gap : SideGap.around(thing, pose, scene, found.support(), 0)) {
            boolean isAisle = Math.abs(gap.width() - placing.aisle.get()) <= Proximity.TOUCH;
            marks.addAll(gap.marks(thing, pose, scene, context.units.get(), isAisle ? Cue.HOT : Cue.PLAIN));
        }
        if (!met.isEmpty()) {
            marks.add(new Mark.Readout(input.pixel(), "Meets " + scene.nameOf(met.first()), Cue.FAIL));
        }
        return new Feedback(marks, "", "Let go to place it. Esc cancels.");
    }
}
