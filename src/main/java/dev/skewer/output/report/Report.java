package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.FileErrors;
import dev.skewer.formats.SafeFile;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.Scene;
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

/** One PDF for a client: a title page, the plan, a picture from each named camera, sensors, the parts and the checks. */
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
        ReportPictures pictures = new ReportPictures(source);
        return List.of(
                new TitleSection(source, pictures, answers),
                new PlanSection(source),
                new PicturesSection(scene, pictures),
                new CamerasSection(source, pictures, answers),
                new ScannersSection(source),
                new PartsSection(source),
                new ChecksSection(source, answers));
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
            List<String> warnings = pages.finish(source.title());
            file.writeTo(stream);
            progress.report(1);
            return warnings;
        }
    }
}
