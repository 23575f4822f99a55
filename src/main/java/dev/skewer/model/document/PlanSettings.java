package dev.skewer.model.document;

import dev.skewer.base.units.Rounding;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.storeys.Storeys;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the scene's sheets are drawn, where a {@link Drawing} does not say, and the title block that they share.
 * So a file with no list of drawings needs no migration: its plan is the first drawing.
 *
 * @param cut the world's height of the cut
 * @param scale null for the largest usual one that fits
 * @param overall whether the overall width and depth are dimensioned
 * @param north how far north is turned clockwise from the top of the plan, in degrees
 * @param title empty for the file's name
 */
public record PlanSettings(
        double cut,
        @Nullable PlanScale scale,
        Paper paper,
        Paper.Orientation orientation,
        String title,
        String project,
        String author,
        String revision,
        double north,
        Set<Overlay> overlays,
        boolean overall,
        Extras extras) {
    public static final FieldType<Double> BEARING = new FieldType.Plain<>("bearing");

    public static final PlanSettings DEFAULT = new PlanSettings(
            1.2, null, Paper.A3, Paper.Orientation.AUTO, "", "", "", "", 0, Set.of(), true, Extras.NONE);

    public static final Schema<PlanSettings> SCHEMA = new Schema<>(
            PlanSettings.class,
            Field.of("cut", "", FieldType.LENGTH, PlanSettings::cut).usually(DEFAULT.cut),
            Field.of("scale", "", PlanScale.TYPE, PlanSettings::scale).optional(),
            Field.of("paper", "", Paper.TYPE, PlanSettings::paper).usually(DEFAULT.paper),
            Field.of("orientation", "", Paper.Orientation.TYPE, PlanSettings::orientation)
                    .orElse(DEFAULT.orientation),
            Field.of("title", "", FieldType.TEXT, PlanSettings::title).orElse(""),
            Field.of("project", "", FieldType.TEXT, PlanSettings::project).orElse(""),
            Field.of("author", "", FieldType.TEXT, PlanSettings::author).orElse(""),
            Field.of("revision", "", FieldType.TEXT, PlanSettings::revision).orElse(""),
            Field.of("north", "", BEARING, PlanSettings::north).orElse(0.0),
            Field.of("with", "", Overlay.SET, PlanSettings::overlays).orElse(Set.of()),
            Field.of("overall", "", FieldType.FLAG, PlanSettings::overall).orElse(true),
            Field.of("", "", Extras.TYPE, PlanSettings::extras));

    /** What a plan can carry besides the building. */
    public enum Overlay {
        MAP,
        CAMERAS,
        ROUTES,
        ESCAPE;

        public static final FieldType<Set<Overlay>> SET = new FieldType.Plain<>("overlays");

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public PlanSettings {
        overlays = Set.copyOf(overlays);
    }

    /** The cut over the floor of the storey that it lies in, which is where every storey's plan is cut. */
    public double cutOverFloor(Storeys storeys) {
        double over = Rounding.tidy(cut - storeys.at(cut).elevation());
        return over < 0 && storeys.areStored() ? DEFAULT.cut : over;
    }

    public PlanSettings withOverlays(Set<Overlay> overlays) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withCut(double cut) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withScale(@Nullable PlanScale scale) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withPaper(Paper paper) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withOrientation(Paper.Orientation orientation) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withOverall(boolean overall) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withRevision(String revision) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withNorth(double north) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }

    public PlanSettings withTitleBlock(String title, String project, String author) {
        return new PlanSettings(
                cut, scale, paper, orientation, title, project, author, revision, north, overlays, overall, extras);
    }
}
