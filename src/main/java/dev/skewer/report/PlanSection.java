package dev.skewer.report;

import dev.skewer.concurrent.Progress;
import dev.skewer.plan.Overlays;
import dev.skewer.plan.Plan;
import dev.skewer.plan.PlanSheet;
import dev.skewer.scene.document.PlanSettings;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plan, on its own paper and as the scene's settings have it; and again with the map, cameras and routes, if that lacks them. */
record PlanSection(ReportSource source) implements ReportSection {
    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (source.picker().bounds().isEmpty()) {
            return;
        }
        progress.report(0);
        PlanSettings saved = source.scene().plan();
        PlanSettings settings = saved.withTitleBlock(source.title(), saved.project(), saved.author());
        Plan plan = Plan.of(source.scene(), settings.cut());
        add(pages, plan, settings, progress);
        Set<PlanSettings.Overlay> all = Stream.of(PlanSettings.Overlay.values())
                .filter(overlay -> Overlays.appliesTo(source.scene(), overlay))
                .collect(Collectors.toSet());
        // Cameras that only take the report's pictures need no sheet.
        if (!settings.overlays().containsAll(all) && !all.equals(Set.of(PlanSettings.Overlay.CAMERAS))) {
            add(pages, plan, settings.withOverlays(all), progress);
        }
    }

    private void add(Pages pages, Plan bare, PlanSettings settings, Progress progress) throws IOException {
        Plan plan = Overlays.addTo(
                bare, source.scene(), settings.overlays(), source.unit(), share -> progress.report(Progress.UNKNOWN));
        PlanSheet drawn;
        try {
            drawn = plan.sheet(settings, source.unit(), source.title(), source.date());
        } catch (IllegalArgumentException misfit) {
            // The layout may have grown since its scale was chosen.
            drawn = plan.sheet(settings.withScale(null), source.unit(), source.title(), source.date());
            pages.warn(List.of(misfit.getMessage() + "; the report has it at "
                    + drawn.scale().title()));
        }
        pages.sheet(drawn.sheet());
        pages.warn(drawn.warnings());
    }
}
