package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of camera that can be bought. Each camera holds all that its type says, so a scene needs no list of them.
 *
 * @param price of one, in the scene's currency
 */
public record CameraType(
        String name, Optics optics, @Nullable Double price) {
    /** No maker's, and so with no price. */
    public static final List<CameraType> TYPICAL = List.of(
            typical("Dome 2 MP", 1920, 1080, new Optics.BothAngles(107, 57), Span.of(2.8), null, false),
            typical("Dome 4 MP", 2688, 1520, new Optics.BothAngles(103, 55), Span.of(2.8), null, false),
            typical("Bullet 4 MP", 2688, 1520, new Optics.BothAngles(52, 28.8), Span.of(6), null, false),
            typical("Bullet 8 MP", 3840, 2160, new Optics.BothAngles(88, 47), Span.of(4), null, false),
            typical(
                    "Varifocal 4 MP",
                    2688,
                    1520,
                    new Optics.BothAngles(108, 56),
                    new Span(2.8, 12),
                    new Span(30, 108),
                    false),
            typical("Fisheye 12 MP", 4000, 3000, new Optics.Fisheye(180), null, null, false),
            typical(
                    "PTZ 2 MP, 25×",
                    1920,
                    1080,
                    new Optics.BothAngles(58, 34),
                    new Span(4.8, 120),
                    new Span(2.5, 58),
                    true));

    public CameraType {
        if (name.isBlank() || optics.resolution() == null || optics.angle() == null) {
            throw new UserError("a camera type needs a name, a resolution and a horizontal angle");
        }
        CameraSpec.requirePrice(price);
    }

    private static CameraType typical(
            String name,
            int across,
            int down,
            Optics.Angle angle,
            @Nullable Span lens,
            @Nullable Span zoom,
            boolean ptz) {
        return new CameraType(name, new Optics(new Optics.Resolution(across, down), angle, lens, zoom, ptz), null);
    }

    /** Those of some cameras. */
    public static List<CameraType> among(List<NamedCamera> cameras) {
        return cameras.stream()
                .flatMap(camera -> camera.spec().asType().stream())
                .distinct()
                .toList();
    }

    /** A new camera of this type. */
    public CameraSpec spec() {
        return CameraSpec.DEFAULT.withType(this);
    }
}
