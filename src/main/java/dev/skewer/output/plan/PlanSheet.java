package dev.skewer.output.plan;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.model.document.PlanScale;
import dev.skewer.output.sheet.DxfFrame;
import dev.skewer.output.sheet.DxfWriter;
import dev.skewer.output.sheet.PdfFile;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.SvgWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A plan laid out on paper.
 *
 * @param scale the one that was asked for or chosen
 * @param warnings about what it leaves out
 */
public record PlanSheet(Sheet sheet, PlanScale scale, List<String> warnings) {
    /** The kinds of file that hold a plan. */
    public enum Format {
        PDF,
        SVG,
        DXF;

        public String extension() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static Format of(Path file) {
            String name = file.toString().toLowerCase(Locale.ROOT);
            return Stream.of(values())
                    .filter(format -> name.endsWith("." + format.extension()))
                    .findFirst()
                    .orElseThrow(() -> UserError.inFile(file, "a plan's name must end in .pdf, .svg or .dxf"));
        }
    }

    public List<String> writeTo(Path file) {
        return writeTo(file, () -> DxfFrame.METRES);
    }

    /** Writes the format that the file's name says, whole or not at all, and returns the warnings. */
    public List<String> writeTo(Path file, Supplier<DxfFrame> ifDxf) {
        List<String> all = new ArrayList<>(warnings);
        switch (Format.of(file)) {
            case SVG -> SafeFile.writeText(file, out -> SvgWriter.write(sheet, out));
            case DXF -> {
                DxfFrame frame = ifDxf.get();
                SafeFile.writeText(file, out -> DxfWriter.write(sheet, frame, out));
                all.addAll(frame.warnings());
            }
            case PDF ->
                SafeFile.write(file, out -> {
                    try (PdfFile pdf = new PdfFile(sheet.title())) {
                        pdf.add(sheet);
                        pdf.writeTo(out);
                        if (!pdf.missingCharacters().isEmpty()) {
                            all.add("no font on this machine has " + Messages.quote(pdf.missingCharacters())
                                    + ", so boxes stand in; install one that does, such as Noto Sans");
                        }
                    }
                });
        }
        return all;
    }
}
