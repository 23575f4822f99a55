package dev.skewer.editing.tools.sensors;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Wholes;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Display;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.sensor.Scanner;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Scan;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the scans that are drawn, and the selected scanner's table, up to date in the background. */
public final class LiveScans {
    /** A scanner with more beams than this is drawn from a coarser sweep. */
    private static final int MAX_DRAWN_BEAMS = 30_000;

    private static final int MAX_SCANNERS = 20;

    /** The fans of flat scanners, and the points of the others while they are selected or inside what is. */
    public final Signal<List<Mark>> marks = Signal.byIdentity(List.of());

    /** That of the selected scanner. It may be a moment behind the scene. */
    public final Signal<Optional<Returns>> returns = Signal.byIdentity(Optional.empty());

    private final Editor editor;
    private final LatestJob<List<Mark>> marking;
    private final LatestJob<Optional<Returns>> counting;
    private final Display display;
    private @Nullable Request drawn;
    private @Nullable Request counted;

    /** What a scanner's beams return from, by whole things. */
    public record Returns(Scanner scanner, List<Scan.Target> targets, double farthest) {}

    private record Request(List<Scanner> scanners, ScenePicker picker) {}

    public LiveScans(Editor editor, Display display) {
        this.editor = editor;
        this.display = display;
        this.marking = LatestJob.orElse(List.of(), editor.threads(), marks::set);
        this.counting = LatestJob.orElse(Optional.empty(), editor.threads(), returns::set);
        Signal.onAny(this::follow, editor.states(), display.probes);
    }

    public boolean isIdle() {
        return marking.isIdle() && counting.isIdle();
    }

    private void follow() {
        EditorState state = editor.state();
        StoreyFilter here = new StoreyFilter(state.objects(), state.storey());
        Request toDraw = new Request(
                state.scene().scanners().stream()
                        .filter(Scanner::active)
                        .filter(scanner -> state.selected().holds(scanner.object())
                                || (display.probes.get() && isFlat(scanner) && here.holds(scanner.object())))
                        .sorted(Comparator.comparing(
                                scanner -> !state.selected().holds(scanner.object())))
                        .limit(MAX_SCANNERS)
                        .toList(),
                state.picker());
        if (isNew(toDraw, drawn)) {

            marking.requestNext(progress -> toDraw.scanners.stream()
                    .flatMap(scanner -> marksOf(scanner, toDraw.picker))
                    .toList());
        }
        drawn = toDraw;
        Request toCount =
                new Request(state.active().flatMap(Sensors::scannerOf).stream().toList(), state.picker());
        if (isNew(toCount, counted)) {
            Job.Work<Optional<Returns>> count =
                    progress -> toCount.scanners.stream().findFirst().map(scanner -> {
                        Scan scan = Scan.of(scanner, toCount.picker, progress);
                        return new Returns(
                                scanner, scan.targets(id -> Wholes.taken(state.objects(), null, id)), farthest(scan));
                    });
            if (toCount.scanners.stream().allMatch(scanner -> scanner.beams().count() <= MAX_DRAWN_BEAMS)
                    && !toCount.scanners.isEmpty()) {
                counting.requestNext(count);
            } else {
                counting.request(count);
            }
        }
        counted = toCount;
    }

    private static boolean isNew(Request next, @Nullable Request last) {
        return !next.equals(last) && !(next.scanners.isEmpty() && (last == null || last.scanners.isEmpty()));
    }

    private static boolean isFlat(Scanner scanner) {
        return scanner.beams().elevations().size() == 1;
    }

    private static Stream<Mark> marksOf(Scanner scanner, ScenePicker picker) {
        Scanner thinned = scanner.withBeams(scanner.beams().thinned(MAX_DRAWN_BEAMS));
        Scan scan = Scan.of(thinned, picker, Progress.NONE);
        Vec3 origin = scanner.worldFromScanner().origin();
        Mark points = new Mark.Cloud(scan.returns().mapToObj(scan::point).toList(), origin, farthest(scan), Cue.RAY);
        return isFlat(scanner)
                ? Stream.of(
                        new Mark.Fan(
                                Stream.concat(
                                                Stream.of(origin),
                                                IntStream.range(0, scan.size()).mapToObj(scan::point))
                                        .toList(),
                                Cue.RAY),
                        points)
                : Stream.of(points);
    }

    private static double farthest(Scan scan) {
        return scan.returns()
                .mapToDouble(scan::distance)
                .max()
                .orElse(scan.scanner().beams().most());
    }
}
