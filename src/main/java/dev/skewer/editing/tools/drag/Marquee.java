package dev.skewer.editing.tools.drag;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Wholes;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Region;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.picking.Item;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.VisibleObjects;
import dev.skewer.query.contours.ScreenProjection;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Selects what lies in a rectangle. Shift adds to the selection and Ctrl takes from it. */
public final class Marquee implements Drag {
    /** Whether it takes what is hidden too, and only what it encloses. */
    public static final class Mode {
        public final Signal<Boolean> through = new Signal<>(false);
        public final Signal<Boolean> enclosed = new Signal<>(false);
    }

    private final ToolContext context;
    private final Pixel from;
    private final Marquee.Mode marquee;
    private Input to;

    public Marquee(ToolContext context, Marquee.Mode marquee, Input start) {
        this.context = context;
        this.marquee = marquee;
        this.from = start.pixel();
        this.to = start;
    }

    @Override
    public Feedback follow(Input input, String typed) {
        to = input;
        String mode = (marquee.through.get() ? "Through" : "Visible only") + ", "
                + (marquee.enclosed.get() ? "enclosed" : "touching");
        return new Feedback(
                List.of(new Mark.Band(from, input.pixel(), Cue.GUIDE)),
                "",
                mode + ". Shift adds, Ctrl subtracts, Esc cancels.");
    }

    @Override
    public Optional<Drag> release() {
        Input end = to;
        ScreenProjection projection = context.projection();
        ScenePicker picker = context.view.picker(context.state());
        boolean through = marquee.through.get();
        boolean enclosed = marquee.enclosed.get();
        StoreyFilter here = context.view.onStorey();
        Predicate<String> withSensors = context.view.showsProbes() ? here::holds : id -> false;
        Predicate<String> shows = context.view.shows();
        context.editor.choose(before -> {
            List<String> taken = take(
                            picker.update(before.objects()),
                            before.inside(),
                            projection,
                            end.pixel(),
                            through,
                            enclosed,
                            withSensors)
                    .stream()
                    .filter(shows)
                    .toList();
            Selection old = before.selection();
            return before.with(end.ctrl() ? old.minus(taken) : end.shift() ? old.plus(taken) : Selection.of(taken));
        });
        return Optional.empty();
    }

    private List<String> take(
            ScenePicker picker,
            @Nullable String inside,
            ScreenProjection projection,
            Pixel corner,
            boolean through,
            boolean enclosed,
            Predicate<String> withSensors) {
        // Only what is on screen counts, and a marquee dragged dead straight is still one pixel wide.
        double x0 = Math.max(0, Math.min(from.x(), corner.x()));
        double y0 = Math.max(0, Math.min(from.y(), corner.y()));
        double x1 = Math.max(x0 + 1, Math.min(projection.viewport().width(), Math.max(from.x(), corner.x())));
        double y1 = Math.max(y0 + 1, Math.min(projection.viewport().height(), Math.max(from.y(), corner.y())));
        Predicate<String> free = id -> !picker.objects().get(id).frozen();
        Region region = projection.view().region(x0, y0, x1, y1);
        Hierarchy objects = picker.objects();
        Collection<String> met = through
                ? picker.touching(region)
                : VisibleObjects.within(picker, projection.view(), x0, y0, x1, y1, free);
        Set<String> within = enclosed ? new HashSet<>(picker.enclosed(region)) : Set.of();
        // Sensors are drawn over all else, so each is in sight.
        List<String> sensors = Sensors.in(objects).stream()
                .filter(sensor -> withSensors.test(sensor.id())
                        && sensor.shown()
                        && region.contains(sensor.worldFromLocal().origin()))
                .map(Placed::id)
                .toList();
        return objects.inFileOrder(
                Wholes.taken(
                                objects,
                                inside,
                                Stream.concat(met.stream(), sensors.stream()).toList())
                        .stream()
                        .filter(free)
                        .filter(id -> !enclosed
                                || sensors.contains(id)
                                || surfacesOf(picker, id).allMatch(within::contains))
                        .toList());
    }

    /** The object itself, or all of a whole that the cut leaves. */
    private static Stream<String> surfacesOf(ScenePicker picker, String id) {
        return picker.objects().get(id).object().isWhole()
                ? picker.items(picker.withDescendants(List.of(id))).stream()
                        .filter(item -> picker.index()
                                .cutPlane()
                                .map(cut -> cut.heightOf(item.bounds()
                                                .support(cut.normal().negated()))
                                        < 0)
                                .orElse(true))
                        .map(Item::key)
                : Stream.of(id);
    }
}
