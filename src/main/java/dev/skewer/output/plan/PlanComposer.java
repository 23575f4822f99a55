package dev.skewer.output.plan;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.Space;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a plan's lines, text and title block on one sheet. */
final class PlanComposer {
    private final Plan plan;
    private final PlanSettings settings;
    private final LengthUnit unit;
    private final PlanFitter.Fit fit;

    PlanComposer(Plan plan, PlanSettings settings, LengthUnit unit) {
        this.plan = plan;
        this.settings = settings;
        this.unit = unit;
        this.fit = new PlanFitter(plan, unit).fit(settings);
    }

    PlanSheet sheet(String name, LocalDate date) {
        TitleBlock block = new TitleBlock(fit.width(), fit.height(), plan.legend(fit.added(), fit.model()));
        Occupancy occupancy = new Occupancy(block.drawingArea());
        plan.lines.below().forEach(line -> occupancy.mark(line, false, fit.model(), Occupancy.THIN));
        plan.lines.symbols().forEach(line -> occupancy.mark(line, false, fit.model(), Occupancy.THIN));
        plan.lines.openCut().forEach(line -> occupancy.mark(line, false, fit.model(), Occupancy.HEAVY));
        plan.lines
                .cut()
                .forEach(area -> area.forEach(ring -> occupancy.mark(ring, true, fit.model(), Occupancy.HEAVY)));
        fit.added().stream()
                .filter(layer -> !layer.underneath())
                .forEach(layer -> layer.forEachLine(line -> occupancy.mark(line, false, fit.model(), Occupancy.HEAVY)));
        PlanText text = new PlanText(fit.model(), unit, occupancy);
        String title = Stream.of(
                        settings.title().isBlank() ? name : settings.title(),
                        plan.subject.title(),
                        plan.subject.option())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" – "));

        List<Sheet.Layer> layers = new ArrayList<>(addedLayers(true));
        layers.addAll(new PlanStyle(plan.lines, plan.subject.isSection(), fit.model()).layers());
        layers.addAll(addedLayers(false));
        layers.add(new Sheet.Layer("DIMENSIONS", Space.PAPER, text.dimensions(fit.dimensions())));
        layers.add(new Sheet.Layer("LABELS", Space.PAPER, text.labels(plan.annotations.labels())));
        fit.added().stream()
                .filter(layer -> !layer.captions().isEmpty())
                .forEach(layer -> layers.add(
                        new Sheet.Layer(layer.name() + "-NAMES", Space.PAPER, text.captions(layer.captions()))));
        layers.add(new Sheet.Layer("ZONE-NAMES", Space.PAPER, text.zoneNames(plan.lines.zones())));
        layers.add(new Sheet.Layer(
                "SHEET",
                Space.PAPER,
                block.figures(title, settings.project(), plan.subject.number(), fields(date), fit.scale(), unit)));
        if (!plan.subject.isSection()) {
            layers.add(new Sheet.Layer("SHEET", Space.PAPER, block.northArrow(settings.north())));
        }
        return new PlanSheet(
                new Sheet(title, fit.width(), fit.height(), fit.model(), layers),
                fit.scale(),
                warnings(text.crowdedOut()));
    }

    private List<TitleBlock.Field> fields(LocalDate date) {
        List<TitleBlock.Field> fields = new ArrayList<>(List.of(
                new TitleBlock.Field(
                        "SCALE", fit.scale().title() + " on " + settings.paper().title(), 1.3),
                new TitleBlock.Field("DIMENSIONS IN", unit.title(), 1.05),
                new TitleBlock.Field("DRAWN BY", settings.author(), 1.2),
                new TitleBlock.Field("DATE", date.toString(), 1),
                new TitleBlock.Field("REVISION", settings.revision(), 0.7)));
        if (!plan.subject.isSection()) {
            fields.add(
                    1,
                    new TitleBlock.Field(
                            "CUT AT",
                            PlanText.numberFor(
                                    Rounding.tidy(plan.cut() - plan.storey().elevation()), unit),
                            0.7));
        }
        return fields;
    }

    private List<String> warnings(int crowdedOut) {
        List<String> warnings = new ArrayList<>(plan.annotations.problems());
        if (plan.lines.bounds().isNull()) {
            warnings.add(
                    plan.subject.isSection()
                            ? "nothing lies on or beyond the line; it is seen with its start at the left, so try its ends the other way round"
                            : "nothing lies at or below the cut at " + Decimals.upTo(plan.cut(), 3) + " m");
        }
        if (crowdedOut > 0) {
            warnings.add("left out for want of room, which a larger scale would give: " + Decimals.count(crowdedOut)
                    + " of the labels and dimensions' numbers");
        }
        return warnings;
    }

    private List<Sheet.Layer> addedLayers(boolean underneath) {
        return fit.added().stream()
                .filter(layer ->
                        layer.underneath() == underneath && !layer.figures().isEmpty())
                .map(layer -> new Sheet.Layer(layer.name(), fit.model(), layer.figures()))
                .toList();
    }
}
