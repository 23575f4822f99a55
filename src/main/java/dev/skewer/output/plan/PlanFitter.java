package dev.skewer.output.plan;

import dev.skewer.base.UserError;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.output.sheet.Space;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Finds the scale and the way up at which a plan fits its paper. */
final class PlanFitter {
    /** Kept free round the drawing for the numbers of dimensions, in millimetres. */
    private static final double CLEARANCE = 5;

    private final Plan plan;
    private final LengthUnit unit;
    private final Envelope drawn;
    private final Extent main;

    /** A scale and a way up at which the drawing fits. */
    record Fit(
            PlanScale scale,
            double width,
            double height,
            List<DimensionLine> dimensions,
            List<PlanLayer> added,
            Space model) {}

    PlanFitter(Plan plan, LengthUnit unit) {
        this.plan = plan;
        this.unit = unit;
        this.drawn = plan.lines.bounds();
        this.main = Extent.of(plan.lines.mainOutlines());
    }

    /** At the settings' scale, or else the largest of the usual ones. */
    Fit fit(PlanSettings settings) {
        PlanScale asked = settings.scale();
        return asked == null
                ? largest(settings, unit == LengthUnit.FEET)
                : fit(settings, asked).orElseThrow(() -> misfit(settings, asked));
    }

    private Fit largest(PlanSettings settings, boolean imperial) {
        return PlanScale.usual(imperial).stream()
                .filter(scale -> !drawn.isNull() || scale.ratio() >= 96)
                .flatMap(scale -> fit(settings, scale).stream())
                .findFirst()
                .orElseThrow(() ->
                        new UserError(noun() + " fits on " + settings.paper().title() + " at no scale"));
    }

    private IllegalArgumentException misfit(PlanSettings settings, PlanScale asked) {
        boolean iso = settings.paper().isIso();
        Optional<Paper> larger = Stream.of(Paper.values())
                .filter(paper -> paper.isIso() == iso)
                .sorted(Comparator.comparingDouble(paper -> paper.longSide() * paper.shortSide()))
                .filter(paper -> fit(settings.withPaper(paper), asked).isPresent())
                .findFirst();
        return new UserError(
                noun() + " does not fit on " + settings.paper().title() + " at " + asked.title() + "; it would at "
                        + largest(settings, asked.imperial()).scale.title()
                        + larger.map(paper -> ", or on " + paper.title()).orElse(""));
    }

    private String noun() {
        return plan.subject.isSection() ? "the section" : "the plan";
    }

    private Optional<Fit> fit(PlanSettings settings, PlanScale scale) {
        Paper paper = settings.paper();
        if (Math.max(drawn.getWidth(), drawn.getHeight()) * scale.millimetres() > paper.longSide()) {
            return Optional.empty();
        }
        List<DimensionLine> dimensions =
                DimensionLine.arranged(plan.annotations.dimensions(), main, settings.overall(), drawn, scale);
        Envelope all = new Envelope(drawn);
        dimensions.forEach(dimension -> dimension.addTo(all));
        Envelope taken = new Envelope(all);
        plan.annotations
                .labels()
                .forEach(
                        label -> all.expandToInclude(label.at().x(), -label.at().z()));
        List<PlanLayer> layers = plan.added.stream()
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
        Envelope area = new TitleBlock(width, height, plan.legend(layers, Space.PAPER)).drawingArea();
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
