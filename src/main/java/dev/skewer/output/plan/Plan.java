package dev.skewer.output.plan;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.Space;
import dev.skewer.query.cut.PlanLines;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/**
 * A plan, a section or an elevation. Cutting the scene is the slow part; it can then be laid out on any paper, at any scale.
 */
public final class Plan {
    /** The layer that marks where sections are cut and elevations seen from. */
    public static final String SECTION_MARKS = "SECTIONS";

    /** Kept free round the drawing for the numbers of dimensions, in millimetres. */
    private static final double CLEARANCE = 5;

    private final Subject subject;
    private final PlanLines lines;
    private final Annotations annotations;
    private final List<Addition> added;
    private final Envelope drawn;
    private final Extent main;

    /**
     * What it is of.
     *
     * @param title empty for the plan of a scene without storeys
     * @param option the name of the scene's current one; empty if it has none
     * @param storey for a section, the ground's
     */
    private record Subject(String number, String title, String option, Storey storey, boolean isSection) {
        Subject(String number, String title, Scene scene, Storey storey, boolean isSection) {
            this(
                    number,
                    title,
                    scene.alternatives().find(scene.option()).map(Option::name).orElse(""),
                    storey,
                    isSection);
        }
    }

    /** More to draw, which may be sized for the paper and keep clear of what the drawing and its dimensions have {@code taken}. */
    private interface Addition {
        PlanLayer at(LengthUnit unit, double metresAMillimetre, Envelope taken);
    }

    /** A scale and a way up at which the drawing fits. */
    private record Fit(
            PlanScale scale,
            double width,
            double height,
            List<DimensionLine> dimensions,
            List<PlanLayer> added,
            Space model) {}

    private Plan(Subject subject, PlanLines lines, Annotations annotations, List<Addition> added) {
        this.subject = subject;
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
        List<NumberedSheet> sheets = NumberedSheet.of(scene);
        String number = sheets.stream()
                .filter(sheet -> storey.equals(sheet.storey()))
                .map(NumberedSheet::number)
                .findFirst()
                .orElse("");
        return plan(
                scene,
                new Subject(number, storey.id() == null ? "" : storey.name(), scene, storey, false),
                cut,
                sheets);
    }

    /** One of the scene's set. */
    public static Plan of(Scene scene, NumberedSheet sheet) {
        Storey storey = sheet.storey();
        if (storey == null) {
            return section(scene, Objects.requireNonNull(sheet.line()), sheet.number(), sheet.title());
        }
        double cut =
                Objects.requireNonNullElse(sheet.drawing().cut(), scene.plan().cutOverFloor(scene.storeys()));
        String title = storey.id() == null && sheet.drawing().name().isBlank() ? "" : sheet.title();
        return plan(
                scene,
                new Subject(sheet.number(), title, scene, storey, false),
                storey.elevation() + cut,
                NumberedSheet.of(scene));
    }

    /** The upright cut along any line. If that cuts nothing, it is an elevation. */
    public static Plan section(Scene scene, SectionLine line) {
        return NumberedSheet.of(scene).stream()
                .filter(sheet -> line.equals(sheet.line()))
                .findFirst()
                .map(sheet -> of(scene, sheet))
                .orElseGet(() -> section(scene, line, "", ""));
    }

    private static Plan plan(Scene scene, Subject subject, double cut, List<NumberedSheet> sheets) {
        PlanLines lines = PlanLines.of(scene.objects(), cut);
        OpeningTags openings = OpeningTags.of(scene, subject.storey);
        return new Plan(
                        subject,
                        lines,
                        Annotations.of(scene, subject.storey),
                        List.of(
                                (unit, step, taken) -> SectionMarks.of(sheets, taken, step),
                                (unit, step, taken) -> openings.layer(step)))
                .with(StairSymbols.of(scene.objects(), subject.storey, cut));
    }

    private static Plan section(Scene scene, SectionLine line, String number, String title) {
        PlanLines lines = PlanLines.of(scene.objects(), line);
        Levels levels = new Levels(scene.storeys(), lines.bounds());
        String shown = !title.isEmpty() ? title : lines.cut().isEmpty() ? "Elevation" : "Section";
        return new Plan(
                new Subject(number, shown, scene, scene.storeys().at(0), true),
                lines,
                Annotations.of(scene, line, levels.dimensions()),
                List.of((unit, step, taken) -> levels.layer(unit, step)));
    }

    public Storey storey() {
        return subject.storey;
    }

    public double cut() {
        return lines.height();
    }

    public Plan with(PlanLayer layer) {
        return new Plan(
                subject,
                lines,
                annotations,
                Stream.<Addition>concat(added.stream(), Stream.of((unit, step, taken) -> layer))
                        .toList());
    }

    public Plan numbered(String number) {
        return new Plan(
                new Subject(number, subject.title, subject.option, subject.storey, subject.isSection),
                lines,
                annotations,
                added);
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
                ? largest(settings, unit, unit == LengthUnit.FEET)
                : fit(settings, unit, asked).orElseThrow(() -> misfit(settings, unit, asked));
        TitleBlock block = new TitleBlock(fit.width, fit.height, legend(fit.added, fit.model));
        Occupancy occupancy = new Occupancy(block.drawingArea());
        lines.below().forEach(line -> occupancy.mark(line, false, fit.model, Occupancy.THIN));
        lines.symbols().forEach(line -> occupancy.mark(line, false, fit.model, Occupancy.THIN));
        lines.openCut().forEach(line -> occupancy.mark(line, false, fit.model, Occupancy.HEAVY));
        lines.cut().forEach(area -> area.forEach(ring -> occupancy.mark(ring, true, fit.model, Occupancy.HEAVY)));
        fit.added.stream()
                .filter(layer -> !layer.underneath())
                .forEach(layer -> layer.forEachLine(line -> occupancy.mark(line, false, fit.model, Occupancy.HEAVY)));
        PlanText text = new PlanText(fit.model, unit, occupancy);
        String title = Stream.of(settings.title().isBlank() ? name : settings.title(), subject.title, subject.option)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" – "));

        List<Sheet.Layer> layers = new ArrayList<>(addedLayers(true, fit));
        layers.addAll(new PlanStyle(lines, subject.isSection, fit.model).layers());
        layers.addAll(addedLayers(false, fit));
        layers.add(new Sheet.Layer("DIMENSIONS", Space.PAPER, text.dimensions(fit.dimensions)));
        layers.add(new Sheet.Layer("LABELS", Space.PAPER, text.labels(annotations.labels())));
        fit.added.stream()
                .filter(layer -> !layer.captions().isEmpty())
                .forEach(layer -> layers.add(
                        new Sheet.Layer(layer.name() + "-NAMES", Space.PAPER, text.captions(layer.captions()))));
        layers.add(new Sheet.Layer("ZONE-NAMES", Space.PAPER, text.zoneNames(lines.zones())));
        layers.add(new Sheet.Layer(
                "SHEET",
                Space.PAPER,
                block.figures(
                        title,
                        settings.project(),
                        subject.number,
                        fields(settings, fit.scale, unit, date),
                        fit.scale,
                        unit)));
        if (!subject.isSection) {
            layers.add(new Sheet.Layer("SHEET", Space.PAPER, block.northArrow(settings.north())));
        }
        return new PlanSheet(
                new Sheet(title, fit.width, fit.height, fit.model, layers), fit.scale, warnings(text.crowdedOut()));
    }

    private List<TitleBlock.Field> fields(PlanSettings settings, PlanScale scale, LengthUnit unit, LocalDate date) {
        List<TitleBlock.Field> fields = new ArrayList<>(List.of(
                new TitleBlock.Field(
                        "SCALE", scale.title() + " on " + settings.paper().title(), 1.3),
                new TitleBlock.Field("DIMENSIONS IN", unit.title(), 1.05),
                new TitleBlock.Field("DRAWN BY", settings.author(), 1.2),
                new TitleBlock.Field("DATE", date.toString(), 1),
                new TitleBlock.Field("REVISION", settings.revision(), 0.7)));
        if (!subject.isSection) {
            fields.add(
                    1,
                    new TitleBlock.Field(
                            "CUT AT", PlanText.numberFor(Rounding.tidy(cut() - storey().elevation()), unit), 0.7));
        }
        return fields;
    }

    private List<String> warnings(int crowdedOut) {
        List<String> warnings = new ArrayList<>(annotations.problems());
        if (drawn.isNull()) {
            warnings.add(
                    subject.isSection
                            ? "nothing lies on or beyond the line; it is seen with its start at the left, so try its ends the other way round"
                            : "nothing lies at or below the cut at " + Decimals.upTo(cut(), 3) + " m");
        }
        if (crowdedOut > 0) {
            warnings.add("left out for want of room, which a larger scale would give: " + Decimals.count(crowdedOut)
                    + " of the labels and dimensions' numbers");
        }
        return warnings;
    }

    private static List<Sheet.Layer> addedLayers(boolean underneath, Fit fit) {
        return fit.added.stream()
                .filter(layer ->
                        layer.underneath() == underneath && !layer.figures().isEmpty())
                .map(layer -> new Sheet.Layer(layer.name(), fit.model, layer.figures()))
                .toList();
    }

    private List<PlanLayer.Key> legend(List<PlanLayer> layers, Space model) {
        return Stream.concat(
                        new PlanStyle(lines, subject.isSection, model).legend().stream(),
                        layers.stream().flatMap(layer -> layer.legend().stream()))
                .toList();
    }

    private Fit largest(PlanSettings settings, LengthUnit unit, boolean imperial) {
        return PlanScale.usual(imperial).stream()
                .filter(scale -> !drawn.isNull() || scale.ratio() >= 96)
                .flatMap(scale -> fit(settings, unit, scale).stream())
                .findFirst()
                .orElseThrow(() ->
                        new UserError(noun() + " fits on " + settings.paper().title() + " at no scale"));
    }

    private IllegalArgumentException misfit(PlanSettings settings, LengthUnit unit, PlanScale asked) {
        boolean iso = settings.paper().isIso();
        Optional<Paper> larger = Stream.of(Paper.values())
                .filter(paper -> paper.isIso() == iso)
                .sorted(Comparator.comparingDouble(paper -> paper.longSide() * paper.shortSide()))
                .filter(paper -> fit(settings.withPaper(paper), unit, asked).isPresent())
                .findFirst();
        return new UserError(
                noun() + " does not fit on " + settings.paper().title() + " at " + asked.title() + "; it would at "
                        + largest(settings, unit, asked.imperial()).scale.title()
                        + larger.map(paper -> ", or on " + paper.title()).orElse(""));
    }

    private String noun() {
        return subject.isSection ? "the section" : "the plan";
    }

    private Optional<Fit> fit(PlanSettings settings, LengthUnit unit, PlanScale scale) {
        Paper paper = settings.paper();
        if (Math.max(drawn.getWidth(), drawn.getHeight()) * scale.millimetres() > paper.longSide()) {
            return Optional.empty();
        }
        List<DimensionLine> dimensions =
                DimensionLine.arranged(annotations.dimensions(), main, settings.overall(), drawn, scale);
        Envelope all = new Envelope(drawn);
        dimensions.forEach(dimension -> dimension.addTo(all));
        Envelope taken = new Envelope(all);
        annotations
                .labels()
                .forEach(
                        label -> all.expandToInclude(label.at().x(), -label.at().z()));
        List<PlanLayer> layers = added.stream()
                .map(addition -> addition.at(unit, 1 / scale.millimetres(), taken))
                .toList();
        layers.forEach(layer -> all.expandToInclude(layer.bounds()));
        if (all.isNull()) {
            all.expandToInclude(0, 0);
        }
        Optional<Fit> landscape = settings.orientation() == Paper.Orientation.PORTRAIT
                ? Optional.empty()
                : centred(all, paper.longSide(), paper.shortSide(), scale, dimensions, layers);
        return landscape.isPresent() || settings.orientation() == Paper.Orientation.LANDSCAPE
                ? landscape
                : centred(all, paper.shortSide(), paper.longSide(), scale, dimensions, layers);
    }

    private Optional<Fit> centred(
            Envelope all,
            double width,
            double height,
            PlanScale scale,
            List<DimensionLine> dimensions,
            List<PlanLayer> layers) {
        Envelope area = new TitleBlock(width, height, legend(layers, Space.PAPER)).drawingArea();
        double millimetres = scale.millimetres();
        return all.getWidth() * millimetres + 2 * CLEARANCE > area.getWidth()
                        || all.getHeight() * millimetres + 2 * CLEARANCE > area.getHeight()
                ? Optional.empty()
                : Optional.of(new Fit(
                        scale,
                        width,
                        height,
                        dimensions,
                        layers,
                        new Space(
                                all.centre().x - area.centre().x / millimetres,
                                all.centre().y - area.centre().y / millimetres,
                                millimetres)));
    }
}
