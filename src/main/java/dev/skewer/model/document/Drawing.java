package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One entry in the set that is handed over. What it leaves unsaid is as the scene's {@link PlanSettings} have it.
 *
 * @param name empty for the usual one of its kind
 * @param storey of a plan; null for a plan of each
 * @param side of an elevation; null for all four, if the scene has a roof or a linked building
 * @param camera of a picture; null for one from each camera that has no datasheet
 * @param cut of a plan, over its storey's floor
 * @param printed whether the report has it
 */
public record Drawing(
        String id,
        Kind kind,
        String name,
        @Nullable String storey,
        @Nullable PlanPoint from,
        @Nullable PlanPoint to,
        SectionLine.@Nullable Side side,
        @Nullable String camera,
        @Nullable Double cut,
        @Nullable PlanScale scale,
        @Nullable Paper paper,
        boolean printed,
        @Nullable String option,
        Extras extras) {
    public static final Field<Drawing, String> ID = Field.of("id", "", FieldType.TEXT, Drawing::id);
    public static final Field<Drawing, String> NAME =
            Field.of("name", "", FieldType.TEXT, Drawing::name).orElse("");
    public static final Field<Drawing, String> STOREY =
            Field.of("storey", "", FieldType.STOREY, Drawing::storey).optional();
    public static final Field<Drawing, PlanPoint> FROM =
            Field.of("from", "", PlanPoint.TYPE, Drawing::from).optional();
    public static final Field<Drawing, PlanPoint> TO =
            Field.of("to", "", PlanPoint.TYPE, Drawing::to).optional();
    public static final Field<Drawing, SectionLine.Side> SIDE = Field.of(
                    "side", "", FieldType.Choice.of(SectionLine.Side.values()), Drawing::side)
            .optional();
    public static final Field<Drawing, String> CAMERA =
            Field.of("camera", "", FieldType.CAMERA, Drawing::camera).optional();
    public static final Field<Drawing, PlanScale> SCALE =
            Field.of("scale", "", PlanScale.TYPE, Drawing::scale).optional();
    public static final Field<Drawing, Boolean> PRINTED =
            Field.of("printed", "", FieldType.FLAG, Drawing::printed).orElse(true);
    public static final Field<Drawing, String> OPTION =
            Field.of("option", "", FieldType.TEXT, Drawing::option).optional();

    public static final Schema<Drawing> SCHEMA = new Schema<>(
            Drawing.class,
            ID,
            Field.of("kind", "", FieldType.Choice.of(Kind.values()), Drawing::kind),
            NAME,
            STOREY,
            FROM,
            TO,
            SIDE,
            CAMERA,
            Field.of("cut", "", FieldType.LENGTH, Drawing::cut).optional(),
            SCALE,
            Field.of("paper", "", Paper.TYPE, Drawing::paper).optional(),
            PRINTED,
            OPTION,
            Field.of("", "", Extras.TYPE, Drawing::extras));

    /** The set of a scene that has none of its own. Each entry adds nothing if the scene has nothing for it. */
    public static final List<Drawing> DEFAULT_SET = Stream.of(Kind.values())
            .filter(kind -> kind != Kind.SECTION)
            .map(kind -> of(kind.word(), kind))
            .toList();

    /** In the order of the default set. For a new kind, the compiler points to {@code Report} and {@code DrawingList}. */
    public enum Kind {
        PLAN,
        SECTION,
        ELEVATION,
        PICTURE,
        SENSORS,
        ROOMS,
        OPENINGS,
        CAMERAS,
        PARTS,
        OPTIONS,
        CHECKS;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Drawing {
        if (kind == Kind.SECTION) {
            if (from == null || to == null) {
                throw new UserError("a section needs \"from\" and \"to\", each as [x, z]");
            }
            from = new SectionLine(from, to).from();
        }
    }

    /** Of any kind but a section. */
    public static Drawing of(String id, Kind kind) {
        return new Drawing(id, kind, "", null, null, null, null, null, null, null, null, true, null, Extras.NONE);
    }

    public static Drawing section(String id, SectionLine line) {
        return new Drawing(
                id,
                Kind.SECTION,
                "",
                null,
                line.from(),
                line.to(),
                null,
                null,
                null,
                null,
                null,
                true,
                null,
                Extras.NONE);
    }

    /** Empty unless it is a section. */
    public Optional<SectionLine> line() {
        return kind == Kind.SECTION && from != null && to != null
                ? Optional.of(new SectionLine(from, to))
                : Optional.empty();
    }

    public Drawing along(SectionLine line) {
        return SCHEMA.build(field -> field.equals(FROM)
                ? line.from()
                : field.equals(TO) ? line.to() : field.get().apply(this));
    }

    public <T> Drawing with(Field<Drawing, T> field, @Nullable T value) {
        return SCHEMA.with(this, field, value);
    }

    /** The scene's settings, with this drawing's own scale and paper. */
    public PlanSettings over(PlanSettings shared) {
        return shared.withScale(scale == null ? shared.scale() : scale)
                .withPaper(paper == null ? shared.paper() : paper);
    }
}
