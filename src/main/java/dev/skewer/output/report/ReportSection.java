package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import java.io.IOException;

/** One part of a report. A new one needs a class, and its place in {@link Report}'s list. */
interface ReportSection {
    /** Adds nothing if the scene has nothing for it. */
    void addTo(Pages pages, Progress progress) throws IOException;

    /** Its share of the time, in pictures. */
    default double effort() {
        return 0.2;
    }
}
