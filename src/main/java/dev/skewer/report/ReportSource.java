package dev.skewer.report;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.map.BandLimits;
import dev.skewer.scene.document.Scene;
import dev.skewer.units.LengthUnit;
import java.time.LocalDate;

/**
 * What a report is made from.
 *
 * @param picker of the scene's objects, without a cut
 * @param inside whether the parts inside components are listed too
 * @param pictureWidth in pixels, of a picture across the page
 */
public record ReportSource(
        String title,
        LocalDate date,
        Scene scene,
        ScenePicker picker,
        BandLimits bands,
        LengthUnit unit,
        boolean inside,
        int pictureWidth) {
    /** 160 to the inch. */
    public static final int PRINT_WIDTH = 1120;
}
