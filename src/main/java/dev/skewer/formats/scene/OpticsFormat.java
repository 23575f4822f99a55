package dev.skewer.formats.scene;

import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes what a camera's datasheet says. */
public final class OpticsFormat {
    static final List<String> FIELDS = List.of(
            "resolution hfov vfov fisheye focalLength sensorWidth lensMm hfovRange ptz cameraType price".split(" "));

    private OpticsFormat() {}

    /** A type by itself, as one line of JSON. */
    public static String textOf(CameraType type) {
        JsonLine line = JsonLine.compact();
        writeAngle(Objects.requireNonNull(type.optics().angle()), line);
        writeRest(type.spec(), line);
        return line.toString();
    }

    /** Undoes {@link #textOf}; empty if the text is damaged. */
    public static Optional<CameraType> typeOf(String text) {
        try {
            StoredFields fields = StoredFields.read("a camera type", JsonInput.of(text), FIELDS, new Warnings());
            return withType(CameraSpec.DEFAULT.withOptics(read(fields)), fields).asType();
        } catch (IOException | UncheckedIOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    static Optics read(StoredFields fields) {
        Optics.Angle angle = angle(fields);
        Span lens = fields.optional("lensMm", OpticsFormat::span).orElse(null);
        if (lens != null && angle instanceof Optics.Focal) {
            throw new UserError("a camera has either \"lensMm\" or \"focalLength\", not both");
        }
        return new Optics(
                fields.optional("resolution", OpticsFormat::resolution).orElse(null),
                angle,
                lens,
                fields.optional("hfovRange", OpticsFormat::span).orElse(null),
                fields.optional("ptz", JsonInput::flag).orElse(false));
    }

    static CameraSpec withType(CameraSpec spec, StoredFields fields) {
        return spec.withTypeName(fields.optional("cameraType", JsonInput::text).orElse(""))
                .withPrice(fields.optional("price", JsonInput::number).orElse(null));
    }

    private static Optics.@Nullable Angle angle(StoredFields fields) {
        boolean focal = fields.has("focalLength") || fields.has("sensorWidth");
        if (Stream.of(fields.has("hfov"), focal, fields.has("fov") || fields.has("orthoHeight"))
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new UserError("a camera has only one of \"fov\", \"orthoHeight\", \"hfov\" and \"focalLength\"");
        }
        boolean fisheye = fields.optional("fisheye", JsonInput::flag).orElse(false);
        Optional<Double> down = fields.optional("vfov", JsonInput::number);
        if (fisheye && down.isPresent()) {
            throw new UserError("a fisheye's picture is round, so it has no \"vfov\"");
        }
        if (fisheye || down.isPresent()) {
            double across = fields.required("hfov", JsonInput::number);
            return down.isPresent() ? new Optics.BothAngles(across, down.get()) : new Optics.Fisheye(across);
        }
        return focal
                ? new Optics.Focal(
                        fields.required("focalLength", JsonInput::number),
                        fields.required("sensorWidth", JsonInput::number))
                : fields.optional("hfov", JsonInput::number)
                        .map(Optics.Horizontal::new)
                        .orElse(null);
    }

    private static Optics.Resolution resolution(JsonInput in) throws IOException {
        double[] pixels = in.numbers(2);
        if (pixels[0] != (int) pixels[0] || pixels[1] != (int) pixels[1]) {
            throw new UserError("it is two whole numbers of pixels");
        }
        return new Optics.Resolution((int) pixels[0], (int) pixels[1]);
    }

    private static Span span(JsonInput in) throws IOException {
        List<Double> ends = in.list(JsonInput::number);
        if (ends.isEmpty() || ends.size() > 2) {
            throw new UserError("it is a list of one number, or of the two ends of a range");
        }
        return new Span(ends.get(0), ends.get(ends.size() - 1));
    }

    static void writeAngle(Optics.Angle angle, JsonLine line) {
        if (angle instanceof Optics.Focal focal) {
            line.number("focalLength", focal.focalLength()).number("sensorWidth", focal.sensorWidth());
            return;
        }
        line.number("hfov", angle.degrees());
        if (angle instanceof Optics.BothAngles both) {
            line.number("vfov", both.down());
        } else if (angle instanceof Optics.Fisheye) {
            line.flag("fisheye", true);
        }
    }

    /** All but the angle. */
    static void writeRest(CameraSpec spec, JsonLine line) {
        Optics optics = spec.optics();
        Optics.Resolution resolution = optics.resolution();
        if (resolution != null) {
            line.numbers("resolution", resolution.across(), resolution.down());
        } else if (spec.aspect() != NamedCamera.DEFAULT_ASPECT) {
            line.number("aspect", spec.aspect());
        }
        write("lensMm", optics.lens(), line);
        write("hfovRange", optics.zoom(), line);
        if (optics.ptz()) {
            line.flag("ptz", true);
        }
        line.text("cameraType", spec.type().isEmpty() ? null : spec.type());
        Optional.ofNullable(spec.price()).ifPresent(price -> line.number("price", price));
    }

    private static void write(String key, @Nullable Span span, JsonLine line) {
        if (span != null) {
            line.numbers(key, span.isRange() ? List.of(span.least(), span.most()) : List.of(span.least()));
        }
    }
}
