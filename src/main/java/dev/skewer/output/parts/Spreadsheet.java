package dev.skewer.output.parts;

import dev.skewer.base.UserError;
import dev.skewer.formats.Formats;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.formats.table.XlsxWriter;
import java.nio.file.Path;
import java.util.List;

/** Writes rows of cells as CSV or as a workbook, by the file's name. */
public final class Spreadsheet {
    private Spreadsheet() {}

    public static void requireFormat(Path file) {
        if (!List.of("csv", "xlsx").contains(Formats.extensionOf(file))) {
            throw UserError.inFile(file, "a spreadsheet's name must end in .csv or .xlsx");
        }
    }

    public static void write(Path file, String title, List<List<?>> cells) {
        requireFormat(file);
        if (Formats.extensionOf(file).equals("xlsx")) {
            SafeFile.write(file, stream -> XlsxWriter.write(title, cells, stream));
        } else {
            SafeFile.writeText(file, text -> CsvWriter.write(cells, text));
        }
    }
}
