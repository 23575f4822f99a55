package dev.skewer.io.csv;

import dev.skewer.concurrent.Job;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.CellAddress;

/** The merged ranges of a sheet, which the workbook library does not read. A range stores its value in its first cell only. */
final class MergedCells {
    /** No list is wider; a title may be merged across a whole row. */
    private static final int MOST_COLUMNS = 256;

    private record Range(CellAddress first, CellAddress last) {}

    private record Filling(Range range, String text, boolean number) {}

    private final Map<Long, List<Range>> byFirstRow;
    private final List<Filling> open = new ArrayList<>();

    private MergedCells(List<Range> ranges) {
        this.byFirstRow = ranges.stream().collect(Collectors.groupingBy(range -> range.first.getRow() + 1L));
    }

    /** {@code relationship} is the id by which the workbook names the sheet's part. */
    static MergedCells of(Path file, String relationship) throws IOException {
        List<Range> ranges = new ArrayList<>();
        try (ZipFile zip = new ZipFile(file.toFile())) {
            List<String> targets = new ArrayList<>();
            eachElement(zip, "xl/_rels/workbook.xml.rels", "Relationship", element -> {
                if (relationship.equals(element.getAttributeValue(null, "Id"))) {
                    targets.add(element.getAttributeValue(null, "Target"));
                }
            });
            for (String target : targets) {
                eachElement(
                        zip, target.startsWith("/") ? target.substring(1) : "xl/" + target, "mergeCell", element -> {
                            String[] ends =
                                    element.getAttributeValue(null, "ref").split(":", -1);
                            ranges.add(new Range(new CellAddress(ends[0]), new CellAddress(ends[ends.length - 1])));
                        });
            }
        }
        return new MergedCells(ranges);
    }

    /** The row with each range's value in all its cells. Rows must come in order. */
    TableRow filledIn(TableRow row) {
        open.removeIf(filling -> filling.range.last.getRow() + 1 < row.number());
        for (Range range : byFirstRow.getOrDefault(row.number(), List.of())) {
            open.add(new Filling(range, row.cell(range.first.getColumn()), row.isNumber(range.first.getColumn())));
        }
        List<String> cells = new ArrayList<>(row.cells());
        Set<Integer> numbers = new HashSet<>(row.numbers());
        for (Filling filling : open) {
            for (int column = filling.range.first.getColumn();
                    column <= Math.min(MOST_COLUMNS, filling.range.last.getColumn());
                    column++) {
                cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
                cells.set(column, filling.text);
                if (filling.number) {
                    numbers.add(column);
                }
            }
        }
        return new TableRow(row.number(), cells, numbers);
    }

    private static void eachElement(ZipFile zip, String part, String name, Consumer<XMLStreamReader> action)
            throws IOException {
        ZipEntry entry = zip.getEntry(part);
        if (entry == null) {
            return;
        }
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (InputStream in = zip.getInputStream(entry)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                Job.checkCancelled();
                if (xml.next() == XMLStreamReader.START_ELEMENT
                        && xml.getLocalName().equals(name)) {
                    action.accept(xml);
                }
            }
        } catch (XMLStreamException broken) {
            throw new IOException(broken);
        }
    }
}
