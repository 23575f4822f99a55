package dev.skewer.ui.viewport.paint;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.document.SectionLine;
import dev.skewer.query.contours.Contour;
import dev.skewer.query.contours.Projector;
import dev.skewer.query.contours.ScreenProjection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A view's contours. Small ones are found at once, and large ones in the background, while the last one stands in. */
final class Contours {
    /** About a millisecond's work. */
    private static final int MAX_TRIANGLES_AT_ONCE = 1500;

    /** The marks are painted again whenever one changes, so an outline keeps no more lines than this. */
    private static final int MAX_LINES = 1500;

    /** Equal requests have equal answers. */
    interface Request {
        /** Pairs of points in the world. */
        List<Vec3> ends();
    }

    private record Around(List<Placed> objects, ScreenProjection projection, double cut, Optional<SectionLine> section)
            implements Request {
        @Override
        public List<Vec3> ends() {
            List<Vec3> ends = section.map(this::beyond).orElseGet(() -> Contour.of(objects, projection, cut));
            return ends.size() <= 2 * MAX_LINES ? ends : longestOnScreen(ends);
        }

        /** With the objects and the camera tipped over, a section is a level cut. */
        private List<Vec3> beyond(SectionLine line) {
            Transform tip = line.planFromWorld();
            Camera camera = projection.camera();
            Camera tipped = new Camera(
                    tip.point(camera.eye()),
                    tip.point(camera.target()),
                    tip.direction(camera.up()),
                    camera.lens(),
                    camera.near(),
                    camera.far());
            return Contour.of(
                            objects.stream().map(placed -> placed.movedBy(tip)).toList(),
                            new ScreenProjection(tipped, projection.viewport(), RayMethod.CAMERA),
                            0)
                    .stream()
                    .map(tip.inverse()::point)
                    .toList();
        }

        private List<Vec3> longestOnScreen(List<Vec3> ends) {
            Projector projector = new Projector(projection);
            double[] pixels = IntStream.range(0, ends.size() / 2)
                    .mapToObj(line -> projector.segment(ends.get(2 * line), ends.get(2 * line + 1)))
                    .mapToDouble(seen -> seen.isEmpty() ? 0 : seen.get(0).distanceTo(seen.get(1)))
                    .toArray();
            return IntStream.range(0, pixels.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(line -> -pixels[line]))
                    .limit(MAX_LINES)
                    .sorted()
                    .flatMap(line -> Stream.of(ends.get(2 * line), ends.get(2 * line + 1)))
                    .toList();
        }
    }

    private record Found(Request request, List<Vec3> ends) {}

    private final ViewState viewState;
    private final LatestJob<Map<String, Found>> job;
    private final Map<String, Request> wanted = new HashMap<>();
    private Map<String, Request> requested = Map.of();
    private Map<String, Found> found = Map.of();

    /** {@code arrived} runs when asking again would give a better answer. */
    Contours(Editor editor, ViewState viewState, Runnable arrived) {
        this.viewState = viewState;
        this.job = LatestJob.orElse(Map.of(), editor.threads(), fresh -> {
            found = fresh;
            arrived.run();
        });
    }

    boolean isIdle() {
        return job.isIdle();
    }

    /** The contour of the object {@code id} with its members, which have so many triangles in meshes. */
    List<Vec3> of(String id, List<Placed> members, int triangles) {
        Request request =
                new Around(members, viewState.projection(), viewState.cutOrInfinity(), viewState.section.get());
        return triangles <= MAX_TRIANGLES_AT_ONCE ? request.ends() : later(id, request);
    }

    /** The last answer for the object {@code id}, while this one is worked out in the background. */
    List<Vec3> later(String id, Request request) {
        wanted.put(id, request);
        return Optional.ofNullable(found.get(id)).map(Found::ends).orElse(List.of());
    }

    /** Starts on the large ones that were asked for, and forgets those whose objects are no longer {@code outlined}. */
    void start(Predicate<String> outlined) {
        wanted.keySet().removeIf(outlined.negate());
        if (wanted.equals(requested)) {
            return;
        }
        Map<String, Request> requests = Map.copyOf(wanted);
        Map<String, Found> known = found;
        requested = requests;
        job.requestNext(progress -> {
            Map<String, Found> fresh = new HashMap<>();
            requests.forEach((id, request) -> {
                Found last = known.get(id);
                fresh.put(id, last != null && last.request.equals(request) ? last : new Found(request, request.ends()));
            });
            return fresh;
        });
    }
}
