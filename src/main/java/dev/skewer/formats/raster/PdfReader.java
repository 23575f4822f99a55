package dev.skewer.formats.raster;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Source;
import dev.skewer.model.underlay.RasterDrawing;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.OptionalDouble;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.StreamSupport;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Reads a page of a PDF. Its unit is the point, of which an inch of paper has 72. */
public final class PdfReader {
    private static final double METRES_PER_POINT = PageSize.METRES_PER_INCH / 72;

    /** PDFBox logs each flaw that it mends. The loggers are held here, or their level would be collected with them. */
    private static final List<Logger> QUIET =
            List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

    private PdfReader() {}

    private interface Reading<T> {
        T from(PDDocument document) throws IOException;
    }

    @SuppressWarnings("ArrayRecordComponent") // The bytes are never changed or compared.
    private record Page(byte[] file, int index, double unit, double width, double height) implements RasterSource {
        @Override
        public OptionalDouble paperUnit() {
            return OptionalDouble.of(METRES_PER_POINT);
        }

        @Override
        public double finest() {
            return 64;
        }

        @Override
        public void paint(Graphics2D paper, double pixelsPerUnit) throws IOException {
            open(file, document -> {
                PDFRenderer renderer = new PDFRenderer(document);
                renderer.setSubsamplingAllowed(true);
                renderer.renderPageToGraphics(index, paper, (float) unit);
                return true;
            });
        }
    }

    /** Draws none of them. */
    public static List<PageSize> pages(Source source) throws IOException {
        List<PageSize> sizes = open(Files.readAllBytes(source.file()), document -> StreamSupport.stream(
                        document.getPages().spliterator(), false)
                .map(PdfReader::sizeOf)
                .toList());
        if (sizes.isEmpty()) {
            throw new UserError("", "the PDF has no pages");
        }
        return sizes;
    }

    /** {@code number} counts from 1. */
    public static RasterDrawing read(Source source, int number) throws IOException {
        byte[] file = Files.readAllBytes(source.file());
        return open(file, document -> {
                    if (number > document.getNumberOfPages()) {
                        throw new UserError(
                                "",
                                "there is no page " + number + "; the PDF has "
                                        + Decimals.count(document.getNumberOfPages(), "page"));
                    }
                    PDPage page = document.getPage(number - 1);
                    PageSize size = sizeOf(page);
                    return new Page(file, number - 1, page.getUserUnit(), size.width(), size.height());
                })
                .rasterize();
    }

    private static PageSize sizeOf(PDPage page) {
        PDRectangle box = page.getCropBox();
        double width = Math.max(1, box.getWidth() * page.getUserUnit());
        double height = Math.max(1, box.getHeight() * page.getUserUnit());
        OptionalDouble unit = OptionalDouble.of(METRES_PER_POINT);
        return page.getRotation() % 180 == 0 ? new PageSize(width, height, unit) : new PageSize(height, width, unit);
    }

    private static <T> T open(byte[] file, Reading<T> reading) throws IOException {
        QUIET.forEach(logger -> logger.setLevel(Level.OFF));
        try (PDDocument document = Loader.loadPDF(file)) {
            return reading.from(document);
        } catch (InvalidPasswordException e) {
            throw new IOException("the PDF needs a password; save a copy without one", e);
        } catch (UserError e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw new IOException("the file is damaged, or is not a PDF", e);
        }
    }
}
