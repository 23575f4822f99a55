package dev.skewer.output.sheet;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.filter.Filter;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PageMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A PDF that is being made. Any of its pages can be drawn on until it is written. */
public final class PdfFile implements Closeable {
    static final double POINTS_PER_MILLIMETRE = 72 / 25.4;

    static {
        // PDFBox has no other way to be told. Its default level takes four times as long over a plan's digits, to save
        // a tenth.
        System.setProperty(Filter.SYSPROP_DEFLATELEVEL, "2");
    }

    private final PDDocument document = new PDDocument();
    private final TrueTypeFont typeface;
    private final PDType0Font font;
    private final List<PdfPage> pages = new ArrayList<>();

    public PdfFile(String title) throws IOException {
        typeface = Lettering.parsedFont();
        font = PDType0Font.load(document, typeface, true);
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Skewer");
        // A plan that is shrunk to the printer's margins is no longer to scale.
        PDViewerPreferences preferences = new PDViewerPreferences();
        preferences.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
        document.getDocumentCatalog().setViewerPreferences(preferences);
    }

    /** Writes a PDF of one sheet. */
    public static void write(Sheet sheet, OutputStream stream) throws IOException {
        try (PdfFile file = new PdfFile(sheet.title())) {
            file.add(sheet);
            file.writeTo(stream);
        }
    }

    /** The sheet as it would print, within a size in pixels. */
    public static BufferedImage picture(Sheet sheet, double width, double height) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(sheet, bytes);
        try (PDDocument written = Loader.loadPDF(bytes.toByteArray())) {
            return new PDFRenderer(written).renderImage(0, (float)
                    (Math.min(width / sheet.width(), height / sheet.height()) / POINTS_PER_MILLIMETRE));
        }
    }

    /** An empty page, sized in millimetres. */
    public PdfPage addPage(double width, double height) throws IOException {
        return insertPage(pages.size(), width, height);
    }

    /** Likewise, after so many of the pages that it has. */
    public PdfPage insertPage(int after, double width, double height) throws IOException {
        PDPage page = new PDPage(
                new PDRectangle((float) (width * POINTS_PER_MILLIMETRE), (float) (height * POINTS_PER_MILLIMETRE)));
        if (after == pages.size()) {
            document.addPage(page);
        } else {
            document.getPages().insertBefore(page, document.getPage(after));
        }
        PdfPage added = new PdfPage(document, page, font);
        pages.add(after, added);
        return added;
    }

    /** Adds a line to the list that a viewer shows beside the pages. */
    public void bookmark(String title, PdfPage page) {
        PDDocumentCatalog catalog = document.getDocumentCatalog();
        if (catalog.getDocumentOutline() == null) {
            catalog.setDocumentOutline(new PDDocumentOutline());
            catalog.setPageMode(PageMode.USE_OUTLINES);
        }
        PDOutlineItem item = new PDOutlineItem();
        item.setTitle(title);
        item.setDestination(document.getPage(pages.indexOf(page)));
        catalog.getDocumentOutline().addLast(item);
    }

    /** A page of the sheet's size, with the sheet on it. */
    public PdfPage add(Sheet sheet) throws IOException {
        PdfPage page = addPage(sheet.width(), sheet.height());
        for (Sheet.Layer layer : sheet.layers()) {
            page.draw(layer.figures(), layer.space());
        }
        return page;
    }

    public List<PdfPage> pages() {
        return List.copyOf(pages);
    }

    /** The characters drawn so far that no font on this machine has, once each. */
    public String missingCharacters() {
        StringBuilder missing = new StringBuilder();
        pages.stream()
                .flatMapToInt(page -> page.missing().codePoints())
                .distinct()
                .forEach(missing::appendCodePoint);
        return missing.toString();
    }

    /** Ends the drawing. */
    public void writeTo(OutputStream stream) throws IOException {
        for (PdfPage page : pages) {
            page.finish();
        }
        document.save(stream);
    }

    @Override
    public void close() throws IOException {
        try (typeface) {
            document.close();
        }
    }
}
