package dev.skewer.output.plan;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.Space;
import dev.skewer.query.cut.PlanLines;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** The plan of a scene at one height. Making it is the slow part; it can then be laid out on any paper, at any scale. */
public final class Plan {
    /** Kept free round the drawing for the numbers of dimensions, in millimetres. */
    private static final double CLEARANCE = 5;

    private final Storey storey;
    private final PlanLines lines;
    private final Annotations annotations;
    private final List<PlanLayer> added;
    private final Envelope drawn;
    private final Extent main;

    /** A scale and a way up at which the drawing fits. */
    private record Fit(PlanScale scale, double width, double height, List<DimensionLine> dimensions, Space model) {}

    private Plan(Storey storey, PlanLines lines, Annotations annotations, List<PlanLayer> added) {
        this.storey = storey;
        this.lines = lines;
        this.annotations = annotations;
        this.added = added;
        drawn = lines.bounds();
        main = Extent.of(lines.mainOutlines());
    }

    /**
     * Cuts a scene at a height of the world. The plan is that of the storey in which this lies.
     *
     * @throws IllegalArgumentException if the heap is too small for it
     */
    public static Plan of(Scene scene, double cut) {
        return of(scene, scene.storeys().at(cut), cut);
    }

    public static Plan of(Scene scene, Storey storey, double cut) {
        return new Plan(storey, PlanLines.of(scene.objects(), cut), Annotations.of(scene, storey), List.of());
    }

    public Storey storey() {
        return storey;
    }

    public double cut() {
        return lines.height();
    }

    public Plan with(PlanLayer layer) {
        return new Plan(
                storey,
                lines,
                annotations,
                Stream.concat(added.stream(), Stream.of(layer)).toList());
    }

    /**
     * Lays it out. The settings' cut is not read.
     *
     * @param name the title, if the settings have none
     * @throws IllegalArgumentException if it does not fit at the settings' scale; the message says what would
     */
    public PlanSheet sheet(PlanSettings settings, LengthUnit unit, String name, LocalDate date) {
        PlanScale asked = settings.scale();
        Fit fit = asked == null
                ? largest(settings, unit == LengthUnit.FEET)
                : fit(settings, asked).orElseThrow(() -> misfit(settings, asked));
        TitleBlock block = new TitleBlock(fit.width, fit.height, legend(fit.model));
        Occupancy occupancy = new Occupancy(block.drawingArea());
        lines.below().forEach(line -> occupancy.mark(line, false, fit.model, Occupancy.THIN));
        lines.symbols().forEach(line -> occupancy.mark(line, false, fit.model, Occupancy.THIN));
        lines.openCut().forEach(line -> occupancy.mark(line, false, fit.model, Occupancy.HEAVY));
        lines.cut().forEach(area -> area.forEach(ring -> occupancy.mark(ring, true, fit.model, Occupancy.HEAVY)));
        added.stream()
                .filter(layer -> !layer.underneath())
                .forEach(layer -> layer.forEachLine(line -> occupancy.mark(line, false, fit.model, Occupancy.HEAVY)));
        PlanText text = new PlanText(fit.model, unit, occupancy);
        String title = (settings.title().isBlank() ? name : settings.title())
                + (storey.id() == null ? "" : " – " + storey.name());

        List<Sheet.Layer> layers = new ArrayList<>(addedLayers(true, fit.model));
        layers.addAll(new PlanStyle(lines, fit.model).layers());
        layers.addAll(addedLayers(false, fit.model));
        layers.add(new Sheet.Layer("DIMENSIONS", Space.PAPER, text.dimensions(fit.dimensions)));
        layers.add(new Sheet.Layer("LABELS", Space.PAPER, text.labels(annotations.labels())));
        added.stream()
                .filter(layer -> !layer.captions().isEmpty())
                .forEach(layer -> layers.add(
                        new Sheet.Layer(layer.name() + "-NAMES", Space.PAPER, text.captions(layer.captions()))));
        layers.add(new Sheet.Layer("ZONE-NAMES", Space.PAPER, text.zoneNames(lines.zones())));
        layers.add(new Sheet.Layer(
                "SHEET",
                Space.PAPER,
                block.figures(title, settings.project(), fields(settings, fit.scale, unit, date), fit.scale, unit)));
        return new PlanSheet(
                new Sheet(title, fit.width, fit.height, fit.model, layers), fit.scale, warnings(text.crowdedOut()));
    }

    private List<TitleBlock.Field> fields(PlanSettings settings, PlanScale scale, LengthUnit unit, LocalDate date) {
        return List.of(
                new TitleBlock.Field(
                        "SCALE", scale.title() + " on " + settings.paper().title(), 1.3),
                new TitleBlock.Field(
                        "CUT AT", PlanText.numberFor(Rounding.tidy(cut() - storey.elevation()), unit), 0.7),
                new TitleBlock.Field("DIMENSIONS IN", unit.title(), 1),
                new TitleBlock.Field("DRAWN BY", settings.author(), 1.2),
                new TitleBlock.Field("DATE", date.toString(), 0.9));
    }

    private List<String> warnings(int crowdedOut) {
        List<String> warnings = new ArrayList<>(annotations.problems());
        if (drawn.isNull()) {
            warnings.add("nothing lies at or below the cut at " + Decimals.upTo(cut(), 3) + " m");
        }
        if (crowdedOut > 0) {
            warnings.add("left out for want of room, which a larger scale would give: " + Decimals.count(crowdedOut)
                    + " of the labels and dimensions' numbers");
        }
        return warnings;
    }

    private List<Sheet.Layer> addedLayers(boolean underneath, Space model) {
        return added.stream()
                .filter(layer -> layer.underneath() == underneath)
                .map(layer -> new Sheet.Layer(layer.name(), model, layer.figures()))
                .toList();
    }

    private List<PlanLayer.Key> legend(Space model) {
        return Stream.concat(
                        new PlanStyle(lines, model).legend().stream(),
                        added.stream().flatMap(layer -> layer.legend().stream()))
                .toList();
    }

    private Fit largest(PlanSettings settings, boolean imperial) {
        return PlanScale.usual(imperial).stream()
                .filter(scale -> !drawn.isNull() || scale.ratio() >= 96)
                .flatMap(scale -> fit(settings, scale).stream())
                .findFirst()
                .orElseThrow(() ->
                        new UserError("the plan fits on " + settings.paper().title() + " at no scale"));
    }

    private IllegalArgumentException misfit(PlanSettings settings, PlanScale asked) {
        boolean iso = settings.paper().isIso();
        Optional<Paper> larger = Stream.of(Paper.values())
                .filter(paper -> paper.isIso() == iso)
                .sorted(Comparator.comparingDouble(paper -> paper.longSide() * paper.shortSide()))
                .filter(paper -> fit(settings.withPaper(paper), asked).isPresent())
                .findFirst();
        return new UserError(
                "the plan does not fit on " + settings.paper().title() + " at " + asked.title() + "; it would at "
                        + largest(settings, asked.imperial()).scale.title()
                        + larger.map(paper -> ", or on " + paper.title()).orElse(""));
    }

    private Optional<Fit> fit(PlanSettings settings, PlanScale scale) {
        Paper paper = settings.paper();
        if (Math.max(drawn.getWidth(), drawn.getHeight()) * scale.millimetres() > paper.longSide()) {
            return Optional.empty();
        }
        List<DimensionLine> dimensions =
                DimensionLine.arranged(annotations.dimensions(), main, settings.overall(), drawn, scale);
        Envelope all = new Envelope(drawn);
        dimensions.forEach(dimension -> dimension.addTo(all));
        annotations
                .labels()
                .forEach(
                        label -> all.expandToInclude(label.at().x(), -label.at().z()));
        added.forEach(layer -> all.expandToInclude(layer.bounds()));
        if (all.isNull()) {
            all.expandToInclude(0, 0);
        }
        Optional<Fit> landscape = settings.orientation() == Paper.Orientation.PORTRAIT
                ? Optional.empty()
                : centred(all, paper.longSide(), paper.shortSide(), scale, dimensions);
        return landscape.isPresent() || settings.orientation() == Paper.Orientation.LANDSCAPE
                ? landscape
                : centred(all, paper.shortSide(), paper.longSide(), scale, dimensions);
    }

    private Optional<Fit> centred(
            Envelope all, double width, double height, PlanScale scale, List<DimensionLine> dimensions) {
        Envelope area = new TitleBlock(width, height, legend(Space.PAPER)).drawingArea();
        double millimetres = scale.millimetres();
        return all.getWidth() * millimetres + 2 * CLEARANCE > area.getWidth()
                        || all.getHeight() * millimetres + 2 * CLEARANCE > area.getHeight()
                ? Optional.empty()
                : Optional.of(new Fit(
                        scale,
                        width,
                        height,
                        dimensions,
                        new Space(
                                all.centre().x - area.centre().x / millimetres,
                                all.centre().y - area.centre().y / millimetres,
                                millimetres)));
    }
}
