package dev.skewer.output.report;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.Schedule;
import dev.skewer.output.sheet.PdfFile;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;

/** One PDF for a client: a title page with the contents, and then the scene's drawings in their order. */
public final class Report {
    private Report() {}

    /** Writes it safely, and returns the warnings. */
    public static List<String> write(ReportSource source, Path file, Progress progress) throws IOException {
        ByteArrayOutputStream pdf = new ByteArrayOutputStream();
        List<String> warnings = FileErrors.guard(file + ": not written", () -> write(source, pdf, progress));
        SafeFile.write(file, pdf::writeTo);
        return warnings;
    }

    /** Its first pages as pictures that are {@code height} pixels high, and how many it has. */
    public record Proof(List<BufferedImage> pages, int pageCount) {}

    public static Proof proof(ReportSource source, int mostPages, int height, Progress progress) throws IOException {
        ByteArrayOutputStream pdf = new ByteArrayOutputStream();
        write(source, pdf, progress);
        try (PDDocument document = Loader.loadPDF(pdf.toByteArray())) {
            PDFRenderer renderer = new PDFRenderer(document);
            List<BufferedImage> pages = new ArrayList<>();
            for (int page = 0; page < Math.min(mostPages, document.getNumberOfPages()); page++) {
                progress.report(Progress.UNKNOWN);
                pages.add(renderer.renderImage(
                        page, height / document.getPage(page).getMediaBox().getHeight()));
            }
            return new Proof(pages, document.getNumberOfPages());
        }
    }

    private static List<ReportSection> sections(ReportSource source, Progress progress) {
        Scene scene = source.scene();
        List<Answer> answers =
                Probes.answers(scene, source.picker(), scene.probes(), share -> progress.report(Progress.UNKNOWN));
        ReportPictures pictures = new ReportPictures(source.picker(), source.pictureWidth());
        List<NumberedSheet> sheets = NumberedSheet.of(scene);
        List<ReportSection> sections = new ArrayList<>(List.of(new TitleSection(source, pictures, answers)));
        for (Drawing drawing :
                scene.currentDrawings().stream().filter(Drawing::printed).toList()) {
            sections.addAll(
                    switch (drawing.kind()) {
                        case PLAN, SECTION, ELEVATION ->
                            sheets.stream()
                                    .filter(sheet -> sheet.drawing().equals(drawing))
                                    .map(sheet -> new SheetSection(source, sheet))
                                    .toList();
                        case PICTURE -> List.of(new PicturesSection(scene, drawing, pictures));
                        case SENSORS ->
                            List.of(new CamerasSection(source, pictures, answers), new ScannersSection(source));
                        case ROOMS -> List.of(new ScheduleSection(source, Schedule.Subject.ROOMS));
                        case OPENINGS -> List.of(new ScheduleSection(source, Schedule.Subject.OPENINGS));
                        case CAMERAS -> List.of(new ScheduleSection(source, Schedule.Subject.CAMERAS));
                        case OPTIONS -> List.of(new OptionsSection(source));
                        case PARTS -> List.of(new ScheduleSection(source, Schedule.Subject.PARTS));
                        case CHECKS -> List.of(new ChecksSection(source, answers));
                    });
        }
        sections.add(new CameraNotes(scene));
        return sections;
    }

    private static List<String> lostDrawings(Scene scene) {
        return scene.currentDrawings().stream()
                .filter(Drawing::printed)
                .flatMap(drawing -> Drawing.SCHEMA.ids(drawing, type -> true).stream()
                        .filter(id -> !scene.objects().contains(id))
                        .map(id -> "the drawing " + Messages.quote(drawing.id()) + " is left out, as the scene has no "
                                + Messages.quote(id)))
                .toList();
    }

    private static List<String> write(ReportSource source, OutputStream stream, Progress progress) throws IOException {
        List<ReportSection> sections = sections(source, progress);
        double total = sections.stream().mapToDouble(ReportSection::effort).sum();
        try (PdfFile file = new PdfFile(source.title())) {
            Paper paper = source.scene().plan().paper().isIso() ? Paper.A4 : Paper.LETTER;
            Pages pages = new Pages(file, paper.shortSide(), paper.longSide());
            double done = 0;
            for (ReportSection section : sections) {
                double before = done;
                section.addTo(
                        pages, share -> progress.report((before + Math.max(0, share) * section.effort()) / total));
                done += section.effort();
            }
            pages.warn(lostDrawings(source.scene()));
            List<String> warnings = pages.finish(source.title());
            file.writeTo(stream);
            progress.report(1);
            return warnings;
        }
    }
}
