package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.diagnosis.PastedNumbers;
import dev.skewer.query.sensors.LensView;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a view: the file's camera, a named camera, or an engine's own matrices. */
final class ViewOptions {
    @Option(
            names = "--viewport",
            paramLabel = "WxH[+X+Y]",
            description = "The size of the view in pixels, and its top-left corner.")
    private @Nullable String viewport;

    @Option(names = "--camera", paramLabel = "ID", description = "A named camera, in place of the file's own.")
    private @Nullable String camera;

    @Option(
            names = "--view",
            paramLabel = "M",
            description = "An engine's view matrix: 16 numbers, with the translation in the 13th to 15th.")
    private @Nullable String view;

    @Option(names = "--projection", paramLabel = "M", description = "Its projection matrix.")
    private @Nullable String projection;

    @Option(
            names = "--depth",
            paramLabel = "RANGE",
            description = "Its depth range: zero-to-one, minus-one-to-one or reversed.")
    private @Nullable String depth;

    @Option(names = "--transposed", description = "Both matrices are given transposed.")
    private boolean transposed;

    boolean hasViewport() {
        return viewport != null;
    }

    boolean choosesCamera() {
        return camera != null || hasMatrices();
    }

    private boolean hasMatrices() {
        return view != null || projection != null || depth != null || transposed;
    }

    Viewport viewport() {
        String text = viewport;
        if (text == null) {
            throw new UserError("", "a pixel needs --viewport WxH, the size of the view that it lies in");
        }
        return Arguments.of("--viewport", () -> Arguments.viewport(text));
    }

    /** The aspect of the named camera, if one is chosen. */
    OptionalDouble aspect(Scene scene) {
        return camera == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(named(scene, camera).aspect());
    }

    LensView view(Scene scene, Viewport pixels) {
        return view(scene, pixels, NamedCamera::camera);
    }

    LensView view(Scene scene, Viewport pixels, Function<NamedCamera, Camera> cameraOf) {
        if (hasMatrices()) {
            return LensView.of(View.ofMatrices(viewMatrix(), projectionMatrix(), depths(), pixels));
        }
        if (camera == null) {
            return LensView.of(View.of(scene.cameraOrOverview(pixels.aspect()), pixels));
        }
        NamedCamera named = named(scene, camera);
        return LensView.of(cameraOf.apply(named), named.spec().curve(), pixels);
    }

    private double[] viewMatrix() {
        if (camera != null) {
            throw new UserError("", "give either --camera or --view and --projection, not both");
        }
        return matrix("--view", view);
    }

    private double[] projectionMatrix() {
        return matrix("--projection", projection);
    }

    private DepthRange depths() {
        String word = depth;
        if (word == null) {
            throw new UserError(
                    "",
                    "--view and --projection need --depth: zero-to-one (Direct3D, Vulkan, Metal),"
                            + " minus-one-to-one (OpenGL) or reversed");
        }
        return Arguments.of("--depth", () -> Arguments.choice(word, DepthRange.values()));
    }

    private double[] matrix(String option, @Nullable String text) {
        if (text == null) {
            throw new UserError("", option + " is missing: --view, --projection and --depth go together");
        }
        double[] numbers = Arguments.of(option, () -> PastedNumbers.matrix(text));
        return transposed ? PastedNumbers.transposed(numbers) : numbers;
    }

    private static NamedCamera named(Scene scene, String id) {
        List<String> ids = scene.cameras().stream().map(NamedCamera::id).toList();
        return scene.namedCamera(id)
                .orElseThrow(() -> new UserError(
                        "--camera",
                        "no camera has the id " + Messages.quote(id)
                                + (ids.isEmpty()
                                        ? "; the file has no named cameras"
                                        : "; the file has " + String.join(", ", ids))));
    }
}
