package dev.skewer.output.report;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import java.time.LocalDate;
import java.util.Set;

/**
 * What a report is made from.
 *
 * @param picker of the scene's objects, without a cut
 * @param inside whether the parts inside components are listed too
 * @param notes the titles of the notes that are printed. Any other may be private
 * @param pictureWidth in pixels, of a picture across the page
 */
public record ReportSource(
        String title,
        LocalDate date,
        Scene scene,
        ScenePicker picker,

        LengthUnit unit,
        boolean inside,
        Set<String> notes,
        int pictureWidth) {
    /** 160 to the inch. */
    public static final int PRINT_WIDTH = 1120;
}
