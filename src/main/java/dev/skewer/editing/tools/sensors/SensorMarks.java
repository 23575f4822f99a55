package dev.skewer.editing.tools.sensors;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.FormKind;
import dev.skewer.model.Placed;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.sensor.LensCurve;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.sensors.PtzReach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws cameras and scanners themselves. They have no surface, and keep one size on screen. */
public final class SensorMarks {
    private static final double SMALL_PIXELS = 36;
    private static final int MAX_NAMED = 40;
    private static final int MAX_DRAWN = 500;
    private static final int CURVE_STEPS = 8;
    /** A view nearer to a sensor than this, in metres, is inside it. */
    private static final double INSIDE = 0.05;

    private SensorMarks() {}

    /** Those that a view draws, and that can so be clicked. */
    static List<Placed> shownIn(ViewState view) {
        EditorState state = view.state();
        StoreyFilter here = view.onStorey();
        return Sensors.in(state.objects()).stream()
                .filter(placed -> placed.shown()
                        && ((view.showsProbes() && here.holds(placed.id()))
                                || state.selection().contains(placed.id())))
                .filter(placed -> placed.worldFromLocal()
                                .origin()
                                .distanceTo(view.camera.get().eye())
                        > INSIDE)
                .sorted(Comparator.comparingDouble(placed -> placed.worldFromLocal()
                        .origin()
                        .distanceTo(view.camera.get().eye())))
                .limit(MAX_DRAWN)
                .toList();
    }

    /** A camera that is selected, or that a selected probe asks about, has its frustum drawn out to its target. */
    public static List<Mark> of(ViewState view) {
        EditorState state = view.state();
        Set<String> asked = state.selection().elements().stream()
                .flatMap(thing -> thing.cameraConcerned(state.scene()).stream())
                .map(NamedCamera::object)
                .collect(Collectors.toSet());
        List<Mark> marks = new ArrayList<>();
        List<Placed> shown = shownIn(view);
        for (Placed placed : shown) {
            boolean selected = state.selection().contains(placed.id());
            Cue cue = selected ? Cue.ACTIVE : Cue.CAMERA;
            Vec3 eye = placed.worldFromLocal().origin();
            double small = SMALL_PIXELS * view.projection().metresPerPixel(eye);
            Sensors.cameraOf(placed).ifPresent(named -> {
                boolean detail = selected || asked.contains(placed.id());
                double distance = eye.distanceTo(named.camera().target());
                double depth = detail
                        ? distance
                        : Math.min(
                                distance,
                                small / Math.max(1, named.camera().lens().heightAt(1) * named.aspect()));
                marks.add(new Mark.Lines(
                        named.spec()
                                .curve()
                                .map(curve -> cone(named, curve, depth))
                                .orElseGet(() -> frustum(named.camera(), named.aspect(), depth)),
                        cue,
                        selected ? Mark.Stroke.MEDIUM : Mark.Stroke.THIN));
                // In perspective, the rings of other cameras would only be clutter.
                if (named.optics().ptz()
                        && (detail || (view.camera.get().isOrthographic() && shown.size() <= MAX_NAMED))) {
                    marks.add(new Mark.Lines(loop(PtzReach.of(named, state.picker())), cue, Mark.Stroke.DASHED));
                }
            });
            Sensors.scannerOf(placed)
                    .ifPresent(scanner -> marks.add(new Mark.Arrow(
                            eye,
                            eye.minus(scanner.worldFromScanner()
                                    .column(Axis.Z)
                                    .normalized()
                                    .times(small * 0.7)),
                            cue,
                            Mark.Stroke.THIN)));
            marks.add(new Mark.Point(
                    eye, cue, placed.object().form().kind() == FormKind.CAMERA ? Mark.Glyph.DOT : Mark.Glyph.RING));
            if (selected || shown.size() <= MAX_NAMED) {
                marks.add(new Mark.Text(eye, placed.name(), cue));
            }
        }
        view.lookThrough
                .taken
                .get()
                .filter(named -> !view.isPlan())
                .ifPresent(named -> marks.add(new Mark.Lines(frame(named), Cue.CAMERA, Mark.Stroke.MEDIUM)));
        return marks;
    }

    /** The border of a camera's picture. */
    private static List<Vec3> frame(NamedCamera named) {
        double depth = Math.max(1, 2 * named.camera().near());
        return loop(named.spec().curve().map(curve -> rim(named, curve, depth)).orElseGet(() -> IntStream.range(0, 4)
                .mapToObj(corner -> corner(named.camera(), named.aspect(), depth, corner))
                .toList()));
    }

    /** The border of a curved picture at a distance, with lines from the eye to its corners. */
    private static List<Vec3> cone(NamedCamera named, LensCurve curve, double distance) {
        List<Vec3> rim = rim(named, curve, distance);
        List<Vec3> ends = new ArrayList<>(loop(rim));
        for (int corner = 0; corner < rim.size(); corner += CURVE_STEPS) {
            ends.addAll(List.of(named.camera().eye(), rim.get(corner)));
        }
        return ends;
    }

    private static List<Vec3> rim(NamedCamera named, LensCurve curve, double distance) {
        return curve.border(CURVE_STEPS).stream()
                .map(way -> named.camera().eye().plus(named.inWorld(way).times(distance)))
                .toList();
    }

    /** The ends of the segments that close a ring. */
    private static List<Vec3> loop(List<Vec3> ring) {
        return IntStream.range(0, 2 * ring.size())
                .mapToObj(end -> ring.get((end + 1) / 2 % ring.size()))
                .toList();
    }

    /** The edges from the eye's plane out to {@code depth}, with the near plane's frame and that at the end. */
    public static List<Vec3> frustum(Camera camera, double aspect, double depth) {
        List<Vec3> ends = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            ends.addAll(List.of(corner(camera, aspect, 0, corner), corner(camera, aspect, depth, corner)));
            for (double at : new double[] {Math.min(depth, Math.max(0, camera.near())), depth}) {
                ends.addAll(List.of(corner(camera, aspect, at, corner), corner(camera, aspect, at, (corner + 1) % 4)));
            }
        }
        return ends;
    }

    private static Vec3 corner(Camera camera, double aspect, double depth, int corner) {
        double half = camera.lens().heightAt(depth) / 2;
        return camera.eye()
                .plus(camera.forward().times(depth))
                .plus(camera.right().times(corner == 1 || corner == 2 ? half * aspect : -half * aspect))
                .plus(camera.screenUp().times(corner < 2 ? half : -half));
    }
}
