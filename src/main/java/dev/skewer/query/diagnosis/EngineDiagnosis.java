package dev.skewer.query.diagnosis;

import static dev.skewer.base.units.Decimals.brief;

import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Compares the ray that an engine computed for a pixel with the right one, and looks for the mistake.
 *
 * @param degrees the angle between the two directions
 * @param pixels how far from the pixel the engine's ray shows; null if it points behind the camera
 * @param originOffset metres from the engine's origin to the right ray's line
 * @param agrees whether the rays are the same to within a pixel, which allows for aiming at the pixel's centre
 * @param mistakes the one mistake, or else the two together, that reproduce the engine's ray; empty if none do
 */
public record EngineDiagnosis(
        Ray correct,
        Ray engine,
        double degrees,
        @Nullable Double pixels,
        double originOffset,
        boolean agrees,
        List<Mistake> mistakes) {
    /** A mistake still matches if it explains all but this share of the error, since pasted numbers are rounded. */
    private static final double UNEXPLAINED_SHARE = 0.05;

    private static final double MAX_UNEXPLAINED_PIXELS = 8;

    /**
     * The matrices are as {@link View#ofMatrices} takes them; {@link PastedNumbers} reads them from text.
     *
     * @param origin where the engine's ray starts; null if only its direction is known
     * @throws IllegalArgumentException if the matrices define no view, or the direction is zero
     */
    public static EngineDiagnosis of(
            double[] viewMatrix,
            double[] projection,
            DepthRange depths,
            Viewport viewport,
            double x,
            double y,
            @Nullable Vec3 origin,
            Vec3 direction) {
        View view = View.ofMatrices(viewMatrix, projection, depths, viewport);
        Ray correct = view.ray(x, y, RayMethod.CAMERA);
        Ray engine = Ray.of(origin == null ? correct.origin() : origin, direction);
        Ray beside = view.ray(x + 1, y, RayMethod.CAMERA);
        Ruler ruler = new Ruler(view.isOrthographic(), correct, beside);
        double error = ruler.pixelsBetween(correct, engine);
        double offset = offset(correct, engine.origin());
        boolean agrees = error <= 1
                && offset
                        <= 1e-3 * (1 + correct.origin().distanceTo(engine.origin()))
                                + correct.at(correct.near()).distanceTo(beside.at(beside.near()));
        FaultyEngine faulty = new FaultyEngine(view, viewMatrix, projection, depths);
        List<Mistake> mistakes = error <= 1 ? List.of() : search(faulty, new Pixel(x, y), engine, ruler, error);
        Vec3 aimedAt =
                view.isOrthographic() ? engine.origin() : correct.origin().plus(engine.direction());
        return new EngineDiagnosis(
                correct,
                engine,
                correct.direction().degreesTo(engine.direction()),
                view.pixelOf(aimedAt).map(new Pixel(x, y)::distanceTo).orElse(null),
                offset,
                agrees,
                mistakes);
    }

    /** For a view that Skewer's own camera gives. */
    public static EngineDiagnosis of(View view, double x, double y, @Nullable Vec3 origin, Vec3 direction) {
        double[] viewMatrix = view.worldFromView().inverse().toColumnMajor();
        return of(viewMatrix, view.projection(), view.depths(), view.viewport(), x, y, origin, direction);
    }

    /** The finding in a few sentences. */
    public String verdict() {
        if (agrees) {
            return "The engine's ray is right to within a pixel.";
        }
        String shown = pixels == null ? "points behind the camera" : brief(pixels) + " pixels";
        String error = "The engine's ray is " + brief(degrees) + "° off (" + shown + ")"
                + (originOffset > 1e-3 ? ", and starts " + brief(originOffset) + " m beside the right one. " : ". ");
        if (mistakes.isEmpty()) {
            return error + "None of the usual mistakes reproduces it.";
        }
        return error
                + mistakes.stream()
                        .map(one -> one.title() + ". " + one.remedy())
                        .collect(Collectors.joining(" "));
    }

    private record Candidate(Set<Mistake> mistakes, double residual) {}

    private static List<Mistake> search(FaultyEngine faulty, Pixel pixel, Ray engine, Ruler ruler, double error) {
        double tolerance =
                Math.min(error / 2, Math.max(1, Math.min(MAX_UNEXPLAINED_PIXELS, UNEXPLAINED_SHARE * error)));
        List<Candidate> candidates = new ArrayList<>();
        for (Mistake first : Mistake.values()) {
            for (Mistake second : EnumSet.range(first, Mistake.DIRECTION_AS_POINT)) {
                Set<Mistake> both = EnumSet.of(first, second);
                faulty.rays(pixel, both)
                        .filter(ray ->
                                ray.direction().isFinite() && ray.direction().length() > 0)
                        .forEach(ray -> candidates.add(new Candidate(both, ruler.pixelsBetween(ray, engine))));
            }
        }
        // Among so many pairs one may fit by chance, so a pair must fit more closely, and a single mistake wins.
        Optional<Candidate> best = candidates.stream()
                .filter(one -> one.residual() <= (one.mistakes().size() == 1 ? tolerance : Math.min(1, tolerance)))
                .min(Comparator.comparingInt((Candidate one) -> one.mistakes().size())
                        .thenComparingDouble(Candidate::residual));
        return best.map(one -> List.copyOf(one.mistakes())).orElse(List.of());
    }

    private static double offset(Ray line, Vec3 point) {
        return point.minus(line.origin()).cross(line.direction().normalized()).length();
    }

    /** Measures the difference between rays against that between the rays of two neighbouring pixels. */
    private record Ruler(boolean parallel, Ray one, Ray next) {
        /** Parallel rays have no angle between pixels, so that of an ordinary perspective view is used. */
        private static final double DEFAULT_DEGREES = 0.05;

        double pixelsBetween(Ray a, Ray b) {
            double degrees = a.direction().degreesTo(b.direction());
            return parallel
                    ? degrees / DEFAULT_DEGREES + offset(a, b.origin()) / offset(one, next.origin())
                    : degrees / one.direction().degreesTo(next.direction());
        }
    }
}
