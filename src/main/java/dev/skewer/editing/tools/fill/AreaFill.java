package dev.skewer.editing.tools.fill;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Prototype;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.place.Ghost;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Racking;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Filling an area in one window: the preview and its count, the search for a better layout, and the edit. */
public final class AreaFill {
    /** Past this many, places are counted but not tinted. */
    private static final int MAX_MARKED = 500;

    public final Signal<Boolean> backToBack = new Signal<>(false);
    /** The flue between two rows that stand back to back. */
    public final Signal<Double> backGap = new Signal<>(0.2);

    public final Signal<Double> along = new Signal<>(0.0);
    public final Signal<Double> across = new Signal<>(0.0);

    /** How many fit, or what is still to be chosen. */
    public final Signal<String> summary = new Signal<>("");

    private final Editor editor;
    private final PlacingOptions placing;
    private final Ghost ghost;
    private final LatestJob<Outcome> job;
    private final Signal<ToolKind> tool;
    private Optional<Request> asked = Optional.empty();
    private Optional<Outcome> known = Optional.empty();

    private record Request(Prototype thing, PlacingOptions.Area area, Rows rows, ScenePicker picker) {
        FillLayout fill() {
            return new FillLayout(thing, area, picker);
        }
    }

    private record Outcome(Request request, Optional<Edit> edit, List<Mark> marks, String summary) {}

    public AreaFill(Editor editor, Signal<ToolKind> tool, PlacingOptions placing) {
        this.editor = editor;
        this.placing = placing;
        this.tool = tool;
        this.ghost = new Ghost(editor);
        this.job = new LatestJob<>(
                editor.threads(),
                outcome -> {
                    known = Optional.of(outcome);
                    refresh();
                },
                error -> {
                    editor.endPreview();
                    editor.complain(error.reason());
                });
        placing.tool.listen(kind -> placing.area.set(Optional.empty()));
        placing.area.listen(area -> {
            along.set(0.0);
            across.set(0.0);
        });
        Signal.onAny(
                this::refresh,
                placing.tool,
                editor.states(),
                placing.inHand,
                placing.area,
                placing.aisle,
                placing.gap,
                placing.turn,
                backToBack,
                backGap,
                along,
                across);
    }

    public boolean isIdle() {
        return job.isIdle();
    }

    /** Makes the selection the thing to fill with. It stays that, whatever is selected later. */
    public void useSelection() {
        editor.inTurn(() -> {
            Snapshot snapshot = editor.state().committed();
            if (snapshot.selection().hasObjects()) {
                editor.queue().submit("Copying the selection", progress -> Prototype.ofCopy(snapshot), thing -> {
                    placing.inHand.set(Optional.of(thing));
                    placing.turn.update(turn -> placing.area.get().isPresent() ? turn : thing.turn());
                });
            }
        });
    }

    /** Searches for the direction and the offsets that fit most, and takes them. */
    public void search() {
        editor.inTurn(() -> request()
                .ifPresentOrElse(
                        request -> editor.queue()
                                .<Runnable>submit(
                                        "Searching for the best fit",
                                        progress -> {
                                            try {
                                                Rows best = FillSearch.best(request.fill(), request.rows, progress);
                                                return () -> adopt(best, best.equals(request.rows));
                                            } catch (UserError refusal) {
                                                return () -> editor.complain(refusal.reason());
                                            }
                                        },
                                        Runnable::run),
                        () -> editor.complain(missing())));
    }

    /** Places all that fit, as one step. The layout is worked out anew, so it does not matter how far the preview has got. */
    public void apply() {
        editor.inTurn(() -> request()
                .ifPresentOrElse(
                        request -> editor.edit(
                                "Fill with " + request.thing.name(),
                                before -> {
                                    FillLayout layout = request.fill();
                                    FillLayout.Result result = layout.with(request.rows);
                                    if (result.placed().isEmpty()) {
                                        throw new UserError("None fits in that area");
                                    }
                                    return layout.placing(result).apply(before);
                                },
                                placing::putDown),
                        () -> editor.complain(missing())));
    }

    private void adopt(Rows best, boolean unchanged) {
        placing.turn.set(best.turn());
        along.set(best.along());
        across.set(best.across());
        if (unchanged) {
            editor.say("No other direction or offset that was tried fits more");
        }
    }

    private String missing() {
        return placing.inHand.get().isEmpty()
                ? "Choose a thing above, or click one in the catalogue."
                : "Click in a room or on a slab, drag a rectangle, or Shift+click the corners of an outline.";
    }

    private Optional<Request> request() {
        Rows rows = new Rows(
                placing.aisle.get(),
                placing.gap.get(),
                backGap.get(),
                backToBack.get(),
                placing.turn.get(),
                along.get(),
                across.get());
        return placing.area.get().filter(area -> tool.get() == ToolKind.FILL).flatMap(area -> placing.inHand
                .get()
                .map(thing -> new Request(thing, area, rows, editor.state().committedPicker())));
    }

    /** The last layout stays on screen until the next is known, so that it does not flicker. */
    private void refresh() {
        Optional<Request> wanted = request();
        if (!wanted.equals(asked)) {
            asked = wanted;
            wanted.ifPresent(request -> job.request(progress -> workOut(request)));
        }
        if (wanted.isEmpty()) {
            known = Optional.empty();
            summary.set(missing());
            placing.fillMarks.set(placing.area.get().map(AreaFill::outline).orElse(List.of()));
            ghost.hide();
        }
        known.filter(outcome -> asked.equals(Optional.of(outcome.request))).ifPresent(outcome -> {
            summary.set(outcome.summary);
            placing.fillMarks.set(outcome.marks);
            outcome.edit.ifPresentOrElse(edit -> ghost.show(outcome.request, edit), ghost::hide);
        });
    }

    private static Outcome workOut(Request request) {
        List<Mark> marks = new ArrayList<>(outline(request.area));
        try {
            FillLayout layout = request.fill();
            FillLayout.Result result = layout.with(request.rows);
            result.leftOut().stream()
                    .limit(MAX_MARKED)
                    .forEach(pose -> marks.add(new Mark.Face(pose.footprint(layout.thing.bounds()), Cue.FAIL)));
            marks.add(new Mark.Tint(
                    result.placed().size() > MAX_MARKED
                            ? List.of()
                            : result.placed().stream()
                                    .map(pose -> pose.footprint(layout.thing.bounds()))
                                    .toList(),
                    Cue.PASS));
            int fit = result.placed().size();
            int blocked = result.leftOut().size();
            return new Outcome(
                    request,
                    fit == 0 ? Optional.empty() : Optional.of(layout.placing(result)),
                    marks,
                    (fit == 0
                                    ? "None fits"
                                    : (layout.racking ? Decimals.count(fit, "bay") : Decimals.count(fit))
                                            + (fit == 1 ? " fits" : " fit"))
                            + placesIn(layout, fit)
                            + (blocked == 0
                                    ? ""
                                    : "; " + Decimals.count(blocked) + " left out, where something is in the way"));
        } catch (UserError refusal) {
            return new Outcome(request, Optional.empty(), marks, refusal.reason());
        }
    }

    private static String placesIn(FillLayout layout, int copies) {
        long places = copies
                * layout.thing
                        .component()
                        .map(id -> Racking.places(layout.thing.components().assembly(id)))
                        .orElse(0L);
        return places == 0 ? "" : ", with " + Decimals.count(places, "pallet place");
    }

    private static List<Mark> outline(PlacingOptions.Area area) {
        List<Vec3> ends = new ArrayList<>();
        Geometry rings = area.outline().getBoundary();
        for (int ring = 0; ring < rings.getNumGeometries(); ring++) {
            Coordinate[] corners = rings.getGeometryN(ring).getCoordinates();
            for (int end = 1; end < corners.length; end++) {
                ends.add(PlanShapes.point(corners[end - 1]).at(area.y()));
                ends.add(PlanShapes.point(corners[end]).at(area.y()));
            }
        }
        return List.of(new Mark.Lines(ends, Cue.GUIDE, Mark.Stroke.MEDIUM));
    }
}
