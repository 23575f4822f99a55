package dev.skewer.output.report;

import dev.skewer.base.Messages;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.PdfFile;
import dev.skewer.output.sheet.PdfPage;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.TextStyle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays headings, text and pictures down a PDF's pages, and starts a new page where one is full. In millimetres. */
final class Pages {
    static final double MARGIN = 16;
    static final TextStyle BODY = TextStyle.of(3);
    static final Pen RULE = Pen.of(Ink.of(0xc8ccd2), 0.15);
    private static final double LINE = 1.4;
    static final double FOOT = 20;

    private final PdfFile file;
    private final double width;
    private final double height;

    /** Those that have a footer: a drawing's sheet has its title block there. */
    private final List<PdfPage> own = new ArrayList<>();

    private final Set<String> warnings = new LinkedHashSet<>();
    private @Nullable PdfPage page;
    private double top;
    private final TableOfContents contents = new TableOfContents();
    private double contentsTop;

    Pages(PdfFile file, double width, double height) {
        this.file = file;
        this.width = width;
        this.height = height;
    }

    /** Between the margins. */
    double textWidth() {
        return width - 2 * MARGIN;
    }

    boolean fits(double room) {
        return page != null && top - room >= FOOT;
    }

    /** Starts a new page unless this much is left on the current one. */
    void reserve(double room) throws IOException {
        if (!fits(room)) {
            page = file.addPage(width, height);
            own.add(page);
            top = height - MARGIN;
        }
    }

    /** Takes a band across the page, and returns the y of its upper edge. */
    double take(double room) throws IOException {
        reserve(room);
        top -= room;
        return top + room;
    }

    void draw(Figure... figures) throws IOException {
        Objects.requireNonNull(page).draw(figures);
    }

    void space(double room) {
        top -= room;
    }

    /** It stays on one page with the next {@code following} millimetres. */
    void heading(String text, double following) throws IOException {
        space(5);
        reserve(10 + following);
        contents.add("", text, Objects.requireNonNull(page));
        paragraph(text, BODY.sized(5).inBold());
        space(2);
    }

    void paragraph(String text, TextStyle style) throws IOException {
        for (String line : Lettering.wrapped(text, style.size(), textWidth())) {
            draw(new Figure.Text(line, MARGIN, take(LINE * style.size()) - style.size(), style));
        }
    }

    /** In the middle of the page's width, with a caption under it. */
    void picture(BufferedImage image, double across, String caption) throws IOException {
        double down = across * image.getHeight() / image.getWidth();
        double left = (width - across) / 2;
        double bottom = take(down + 10) - down;
        Objects.requireNonNull(page).picture(image, left, bottom, across, down);
        draw(
                new Figure.Strokes(List.of(Figure.rectangle(left, bottom, across, down)), true, RULE),
                new Figure.Text(
                        Lettering.shortened(caption, BODY.size(), textWidth()),
                        width / 2,
                        bottom - 4.5,
                        BODY.aligned(TextStyle.Align.CENTRE)));
    }

    /** What comes next starts on a new page. */
    void endPage() {
        page = null;
    }

    /** The list of contents will start here, once it is known. What comes next starts on a new page. */
    void leaveRoomForContents() {
        contentsTop = top;
        page = null;
    }

    /** A page of its own, on its own paper, which the contents list under its number and title. */
    void sheet(Sheet sheet, String number, String title) throws IOException {
        contents.add(number, title, file.add(sheet));
        page = null;
    }

    void warn(Collection<String> more) {
        warnings.addAll(more);
    }

    /** Adds the contents and the footers, and returns the warnings. */
    List<String> finish(String title) throws IOException {
        TextStyle small = BODY.sized(2.6).in(Ink.GREY);
        own.addAll(contents.addTo(file, contentsTop, width, height));
        List<PdfPage> all = file.pages();
        for (PdfPage each : own) {
            each.draw(
                    Figure.line(RULE, MARGIN, 14, width - MARGIN, 14),
                    new Figure.Text(Lettering.shortened(title, small.size(), textWidth() - 30), MARGIN, 10, small),
                    new Figure.Text(
                            "Page " + (all.indexOf(each) + 1) + " of " + all.size(),
                            width - MARGIN,
                            10,
                            small.aligned(TextStyle.Align.RIGHT)));
        }
        if (!file.missingCharacters().isEmpty()) {
            warnings.add(
                    "no font on this machine has " + Messages.quote(file.missingCharacters()) + ", so boxes stand in");
        }
        return List.copyOf(warnings);
    }
}
