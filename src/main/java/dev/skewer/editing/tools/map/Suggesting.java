package dev.skewer.editing.tools.map;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.place.Ghost;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Area;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.map.CameraSuggestion;
import dev.skewer.query.probes.AreaResult;
import dev.skewer.query.sensors.Lattice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Polygon;

/** Suggesting cameras in one window: the search, its preview, and the edit. Any other edit, selection or tool ends it. */
public final class Suggesting {
    private static final double DEFAULT_HEIGHT = 3;
    private static final String SEARCHING = "Searching…";

    /** The rule that cameras are being suggested for. */
    public final Signal<Optional<Probe>> rule = new Signal<>(Optional.empty());

    public final Signal<List<CameraKind>> kinds = new Signal<>(List.of());
    public final Signal<Optional<CameraKind>> kind = new Signal<>(Optional.empty());

    /** Of the mounts, above the floor under the area. */
    public final Signal<Double> height = new Signal<>(DEFAULT_HEIGHT);

    public final Signal<String> summary = new Signal<>("");

    /** What adds the cameras that were found; empty if none were. */
    public final Signal<Optional<Edit>> found = Signal.byIdentity(Optional.empty());

    private final Editor editor;
    private final Ghost ghost;
    private final Signal<ToolKind> tool;
    private final MapOptions mapOptions;
    private @Nullable Snapshot askedIn;

    public Suggesting(Editor editor, Signal<ToolKind> tool, MapOptions mapOptions) {
        this.editor = editor;
        this.tool = tool;
        this.mapOptions = mapOptions;
        this.ghost = new Ghost(editor);
        tool.listen(kind -> close());
        editor.states().listen(this::follow);
    }

    /** For the selected area probe, or else the scene's only area rule. */
    public void open() {
        close();
        EditorState state = editor.state();
        List<Probe> areas = state.scene().probes().stream()
                .filter(probe -> probe.area().isPresent())
                .toList();
        List<Probe> rules =
                areas.stream().filter(probe -> probe.question().isRule()).toList();
        Optional<Probe> chosen = LiveMap.selectedArea(state).or(() -> Stream.of(rules, areas)
                .filter(list -> list.size() == 1)
                .map(list -> list.get(0))
                .findFirst());
        if (chosen.isEmpty()) {
            editor.complain(
                    areas.isEmpty()
                            ? OperatingSystem.nameKeys("Add an area rule first (Alt+A, then click a room)")
                            : "Select an area rule in Probes first");
            return;
        }
        tool.set(ToolKind.SELECT);
        kinds.set(CameraKind.in(state, mapOptions.cameraTypes));
        kind.set(kind.get().filter(kinds.get()::contains).or(() -> kinds.get().stream()
                .findFirst()));
        // Selected, it has its own map, which shows what the cameras would see.
        editor.select(Selection.of(Element.of(chosen.get())));
        editor.inTurn(() -> {
            askedIn = editor.state().committed();
            rule.set(chosen);
            search();
        });
    }

    /** Searches with the kind and the height as they are in its turn. */
    public void search() {
        editor.inTurn(() -> rule.get().ifPresent(probe -> {
            forget();
            summary.set(SEARCHING);
            Scene scene = editor.state().committed().scene();
            ScenePicker picker = editor.state().committedPicker();
            CameraSpec spec = kind.get().orElseThrow().spec();
            double above = height.get();
            editor.queue()
                    .<Runnable>submit(
                            "Suggesting cameras",
                            progress -> {
                                try {
                                    Area area = asRule(probe.area().orElseThrow());
                                    CameraSuggestion suggestion = CameraSuggestion.of(
                                            area, spec, floorUnder(area, picker) + above, scene, picker, progress);
                                    return () -> show(probe, suggestion);
                                } catch (IllegalArgumentException unanswerable) {
                                    return () ->
                                            summary.set("The rule has no answer: " + unanswerable.getMessage() + ".");
                                }
                            },
                            Runnable::run);
            editor.queue()
                    .submit(() -> summary.update(text -> text.equals(SEARCHING) ? "The search was stopped." : text));
        }));
    }

    public void apply() {
        editor.inTurn(() -> found.get().ifPresent(edit -> editor.edit("Add Suggested Cameras", edit)));
    }

    /** Stops a search that is under way, and closes in its turn. */
    public void cancel() {
        if (summary.get().equals(SEARCHING)) {
            editor.queue().running().get().ifPresent(Job::cancel);
        }
        editor.inTurn(this::close);
    }

    private void close() {
        askedIn = null;
        rule.set(Optional.empty());
        forget();
    }

    private void forget() {
        found.set(Optional.empty());
        mapOptions.suggestionMarks.set(List.of());
        ghost.hide();
    }

    @SuppressWarnings("ReferenceEquality") // Any edit gives another scene.
    private void follow(EditorState state) {
        if (askedIn != null
                && (askedIn.scene() != state.committed().scene()
                        || !askedIn.selection().equals(state.committed().selection()))) {
            close();
        } else {
            found.get().ifPresent(edit -> ghost.show(edit, edit));
        }
    }

    private void show(Probe probe, CameraSuggestion suggestion) {
        int lowered = suggestion.lowered();
        summary.set(describe(suggestion)
                + (lowered == 0 ? "" : " Lower than asked, under a ceiling or on a low wall: " + lowered + "."));
        List<Mark> marks = new ArrayList<>();
        if (!suggestion.after().ok()) {
            suggestion.unseen().forEach(point -> marks.add(new Mark.Point(point, Cue.FAIL, Mark.Glyph.SPECK)));
        }
        for (NamedCamera named : suggestion.cameras()) {
            marks.add(new Mark.Point(named.camera().eye(), Cue.HOT, Mark.Glyph.RING));
            marks.add(new Mark.Arrow(named.camera().eye(), named.camera().target(), Cue.HOT, Mark.Stroke.MEDIUM));
        }
        mapOptions.suggestionMarks.set(marks);
        if (!suggestion.cameras().isEmpty()) {
            found.set(Optional.of(adding(probe, suggestion.cameras())));
            follow(editor.state());
        }
    }

    private static String describe(CameraSuggestion suggestion) {
        int count = suggestion.cameras().size();
        AreaResult after = suggestion.after();
        String least =
                Quantity.SHARE.format(Objects.requireNonNull(after.question().atLeast()));
        String before = Decimals.fixed(100 * suggestion.before(), 1) + "%";
        if (count == 0) {
            return after.ok()
                    ? before + " is seen already, and " + least + " is enough."
                    : before + " is seen. No mount on a wall was found that sees much more; the dots are what is left.";
        }
        return Decimals.count(count, "camera") + ": from " + before + " to " + Decimals.fixed(100 * after.share(), 1)
                + "%"
                + (after.ok()
                        ? ", which meets " + least + "."
                        : ", short of " + least + ". The dots are "
                                + (count == CameraSuggestion.MAX_CAMERAS
                                        ? "left; search again once these are added."
                                        : "left; try another kind or height."));
    }

    /** A rule that names its cameras gets the new ones too. It stays selected, to show its map. */
    private static Edit adding(Probe probe, List<NamedCamera> cameras) {
        return before -> {
            Area area = probe.area().orElseThrow();
            List<String> named = new ArrayList<>(area.cameras());
            Snapshot after = before;
            for (NamedCamera camera : cameras) {
                after = SensorEdits.add(
                                camera.spec(),
                                "Camera",
                                SensorEdits.aimed(
                                        camera.camera().eye(), camera.camera().target()),
                                area.storey())
                        .apply(after);
                named.addAll(after.selection().ids());
            }
            Area told = new Area(
                    area.outline(), area.y(), named, area.density(), area.atLeast(), area.storey(), area.steepest());
            return (area.cameras().isEmpty()
                            ? after
                            : ProbeEdits.replace(probe.withQuestion(told)).apply(after))
                    .with(before.selection());
        };
    }

    private static Area asRule(Area area) {
        return area.isRule()
                ? area
                : new Area(
                        area.outline(),
                        area.y(),
                        area.cameras(),
                        area.density(),
                        MapCommands.DEFAULT_SHARE,
                        area.storey(),
                        area.steepest());
    }

    /** The median of what lies under its points, since some are over shelves and some beyond the floor. */
    private static double floorUnder(Area area, ScenePicker picker) {
        double y = area.level(picker.objects());
        double ground = Math.min(y, Storeys.of(picker.objects()).at(y).elevation());
        Polygon outline = PlanShapes.polygon(area.outline(), List.of());
        double[] heights = Lattice.sampling(outline, y + 0.01, 50).within(outline).stream()
                .flatMap(block -> block.points(block.free(picker)).stream())
                .mapToDouble(point -> picker.nearest(Ray.of(point, Vec3.Y.negated()), picker::isObstacle)
                        .map(hit -> hit.point().y())
                        .orElse(ground))
                .sorted()
                .toArray();
        return heights.length == 0 ? ground : heights[heights.length / 2];
    }
}
