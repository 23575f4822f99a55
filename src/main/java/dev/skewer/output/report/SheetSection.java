package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.plan.Overlays;
import dev.skewer.output.plan.Plan;
import dev.skewer.output.plan.PlanSheet;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A plan, section or elevation on its own paper. A plan comes again with the map, cameras and routes, and with the escape, if it lacks them. */
record SheetSection(ReportSource source, NumberedSheet sheet) implements ReportSection {
    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (source.picker().bounds().isEmpty()) {
            return;
        }
        progress.report(0);
        PlanSettings saved = sheet.drawing().over(source.scene().plan());
        PlanSettings settings = saved.withTitleBlock(source.title(), saved.project(), saved.author());
        Plan bare = Plan.of(source.scene(), sheet);
        Storey storey = sheet.storey();
        if (storey == null) {
            add(pages, bare, settings, sheet.number(), sheet.title());
            return;
        }
        Plan plan = withOverlays(bare, settings.overlays(), progress);
        add(pages, plan, settings, sheet.number(), sheet.title());
        Set<PlanSettings.Overlay> all = Stream.of(PlanSettings.Overlay.values())
                .filter(overlay -> overlay != PlanSettings.Overlay.ESCAPE)
                .filter(overlay -> Overlays.appliesTo(source.scene(), storey, overlay))
                .collect(Collectors.toSet());
        boolean escapes = settings.overlays().contains(PlanSettings.Overlay.ESCAPE);
        int further = 0;
        // Cameras that only take the report's pictures need no sheet.
        if (!settings.overlays().containsAll(all) && !all.equals(Set.of(PlanSettings.Overlay.CAMERAS))) {
            // Routes and maps are slow to work out, so those of the first sheet are kept.
            Set<PlanSettings.Overlay> lacking = new HashSet<>(all);
            lacking.removeAll(escapes ? Set.of() : settings.overlays());
            String what = all.contains(PlanSettings.Overlay.MAP) ? "coverage" : "routes";
            String number = sheet.number() + "." + ++further;
            add(
                    pages,
                    withOverlays(escapes ? bare : plan, lacking, progress).numbered(number),
                    settings,
                    number,
                    sheet.title() + ", with " + what);
        }
        // Its map would hide the cameras', so it has a sheet to itself.
        if (!escapes && Overlays.appliesTo(source.scene(), storey, PlanSettings.Overlay.ESCAPE)) {
            String number = sheet.number() + "." + (further + 1);
            add(
                    pages,
                    withOverlays(bare, Set.of(PlanSettings.Overlay.ESCAPE), progress)
                            .numbered(number),
                    settings,
                    number,
                    sheet.title() + ", with escape");
        }
    }

    @Override
    public double effort() {
        return 0.5;
    }

    private Plan withOverlays(Plan plan, Set<PlanSettings.Overlay> overlays, Progress progress) {
        return Overlays.addTo(
                plan, source.scene(), overlays, source.unit(), share -> progress.report(Progress.UNKNOWN));
    }

    private void add(Pages pages, Plan plan, PlanSettings settings, String number, String title) throws IOException {
        PlanSheet drawn;
        try {
            drawn = plan.sheet(settings, source.unit(), source.title(), source.date());
        } catch (IllegalArgumentException misfit) {
            // The layout may have grown since its scale was chosen.
            drawn = plan.sheet(settings.withScale(null), source.unit(), source.title(), source.date());
            pages.warn(List.of(misfit.getMessage() + "; the report has it at "
                    + drawn.scale().title()));
        }
        pages.sheet(drawn.sheet(), number, title);
        pages.warn(drawn.warnings());
    }
}
