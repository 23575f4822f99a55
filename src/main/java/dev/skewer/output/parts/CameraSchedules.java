package dev.skewer.output.parts;

import dev.skewer.formats.lists.CameraTypeList;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraNumbering;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Span;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.parts.Schedule.Cell;
import dev.skewer.output.parts.Schedule.Content;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The schedules of cameras, and of their types. */
public final class CameraSchedules {
    /** Its titles are those that {@link CameraTypeList} reads. */
    private static final List<Cell<CameraType>> TYPE = List.of(
            Cell.of("name", "Name", Content.TEXT, CameraType::name),
            Cell.of("resolution", "Resolution", Content.TEXT, type -> resolutionOf(type.spec())),
            Cell.of("hfov", "Horizontal", Content.TEXT, CameraSchedules::acrossOf),
            Cell.of(
                    "vfov",
                    "Vertical",
                    Content.ANGLE,
                    type -> type.optics().angle() instanceof Optics.BothAngles both ? both.down() : null),
            Cell.of("lens", "Lens", Content.TEXT, type -> type.optics()
                    .focalLength()
                    .map(lens -> lens.text(" mm"))
                    .orElse(null)),
            Cell.of(
                    "fisheye",
                    "Fisheye",
                    Content.TEXT,
                    type -> type.optics().angle() instanceof Optics.Fisheye ? "yes" : null),
            Cell.of("ptz", "PTZ", Content.TEXT, type -> type.optics().ptz() ? "yes" : null),
            Cell.of("price", "Price", Content.MONEY, CameraType::price));

    private static final List<Cell<Mounted>> CAMERA = List.of(
            Cell.of("mark", "Mark", Content.TEXT, Mounted::mark),
            Cell.of("id", "", Content.ID, one -> one.named.id()),
            Cell.of("name", "Name", Content.TEXT, one -> one.named.name()),
            Cell.of(
                    "type",
                    "Type",
                    Content.TEXT,
                    one -> one.spec().type().isEmpty()
                            ? resolutionOf(one.spec())
                            : one.spec().type()),
            Cell.of("storey", "", Content.ID, one -> one.storey.id()),
            Cell.of("storeyName", "Storey", Content.TEXT, one -> BuildingSchedules.nameOf(one.storey)),
            Cell.of("x", "X", Content.LENGTH, one -> one.eye().x()),
            Cell.of("z", "Z", Content.LENGTH, one -> one.eye().z()),
            Cell.of("height", "Height", Content.LENGTH, one -> one.eye().y() - one.storey.elevation()),
            Cell.of("pan", "Pan", Content.ANGLE, one -> one.turn().y()),
            Cell.of("tilt", "Tilt", Content.ANGLE, one -> one.turn().x()),
            Cell.of(
                    "angles",
                    "Angles",
                    Content.TEXT,
                    one -> one.spec().anglesText() + (one.spec().optics().ptz() ? ", parked" : "")),
            Cell.of(
                    "hfov",
                    "",
                    Content.ID,
                    one -> one.isParallel() ? null : one.spec().degreesAcross()),
            Cell.of(
                    "vfov",
                    "",
                    Content.ID,
                    one -> one.isParallel() ? null : one.spec().degreesDown()),
            Cell.of("resolution", "", Content.ID, one -> resolutionOf(one.spec())));

    private record Mounted(NamedCamera named, String mark, Storey storey) {
        CameraSpec spec() {
            return named.spec();
        }

        Vec3 eye() {
            return named.camera().eye();
        }

        Vec3 turn() {
            return Sensors.placementOf(named.camera()).trs().rotation();
        }

        boolean isParallel() {
            return named.camera().isOrthographic();
        }
    }

    private CameraSchedules() {}

    /** Those that are not hidden and are {@code wanted}, by mark. */
    public static Schedule cameras(Scene scene, Predicate<NamedCamera> wanted) {
        List<NamedCamera> cameras = scene.activeCameras();
        CameraNumbering marks = new CameraNumbering(cameras);
        Storeys storeys = scene.storeys();
        return new Schedule(
                Schedule.Subject.CAMERAS,
                Cell.columnsOf(CAMERA),
                cameras.stream()
                        .filter(wanted)
                        .sorted(marks.order())
                        .map(named -> new Mounted(
                                named,
                                marks.of(named),
                                storeys.of(scene.objects().get(named.object()))))
                        .map(one -> Cell.rowOf(CAMERA, one, List.of()))
                        .toList());
    }

    public static Schedule types(List<CameraType> types) {
        return new Schedule(
                Schedule.Subject.CAMERA_TYPES,
                Cell.columnsOf(TYPE),
                types.stream().map(type -> Cell.rowOf(TYPE, type, List.of())).toList());
    }

    private static String acrossOf(CameraType type) {
        return Objects.requireNonNullElse(
                        type.optics().zoom(),
                        Span.of(Objects.requireNonNull(type.optics().angle()).degrees()))
                .text("°");
    }

    private static @Nullable String resolutionOf(CameraSpec spec) {
        Optics.Resolution pixels = spec.optics().resolution();
        return pixels == null ? null : pixels.text();
    }
}
