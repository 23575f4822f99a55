package dev.skewer.report;

import dev.skewer.concurrent.Progress;
import dev.skewer.plan.Plan;
import dev.skewer.plan.PlanSheet;
import dev.skewer.scene.PlanSettings;
import java.io.IOException;
import java.util.List;

/** The plan, on its own paper and as the scene's settings have it. */
record PlanSection(ReportSource source) implements Section {
    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (source.picker().bounds().isEmpty()) {
            return;
        }
        progress.report(0);
        PlanSettings saved = source.scene().plan();
        PlanSettings settings = saved.withTitleBlock(source.title(), saved.project(), saved.author());
        Plan plan = Plan.of(source.scene(), settings.cut());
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
