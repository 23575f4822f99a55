package dev.skewer.formats.dxf;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** A DXF file's unit, tables, blocks, model space and layouts, with nothing expanded. */
final class DxfFile {
    private static final String PAPER_SPACE = "*Paper_Space";

    final DxfText strings = new DxfText();
    final DxfTables tables = new DxfTables(strings);
    final DxfObjects objects = new DxfObjects();

    /** Their names are the same in any letter case. */
    final Map<String, Block> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    final Block model = new Block("", Vec3.ZERO, false, new EntityReader(this));
    Optional<Unit> unit = Optional.empty();

    private final Tags tags;
    private final Warnings warnings;

    /** The layout that was open last has its entities among the model's, and not in its block. */
    private final Block paper = new Block(PAPER_SPACE, Vec3.ZERO, false, new EntityReader(this));

    private int unitNumber = DxfUnits.NONE;
    private int code;
    private long records;

    /** An {@code external} block stands for another drawing's file. */
    record Block(String name, Vec3 base, boolean external, EntityReader content) {}

    private DxfFile(Tags tags, Warnings warnings) {
        this.tags = tags;
        this.warnings = warnings;
    }

    /** Of a DWG too. */
    static DxfFile read(Source source) throws IOException {
        return DwgConverter.asDxf(source, DxfFile::readDxf);
    }

    private static DxfFile readDxf(Source source) throws IOException {
        try (InputStream in = source.bytes()) {
            DxfFile file = new DxfFile(Tags.of(source, in), source.warnings());
            file.readSections();
            file.model.content.resolve();
            file.paper.content.resolve();
            file.blocks.values().forEach(block -> block.content.resolve());
            return file;
        }
    }

    /** The header's {@code $INSUNITS}. */
    static int unitNumber(Source source, InputStream in) throws IOException {
        DxfFile file = new DxfFile(Tags.of(source, in), source.warnings());
        file.skipComments();
        if (file.code == 0) {
            file.readHeader(file.nextRecord());
        }
        return file.unitNumber;
    }

    /** Under the names of their tabs and in that order; a block with no tab comes last. */
    List<Block> layouts() {
        Map<String, DxfObjects.Layout> tabs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        objects.layouts.forEach(layout -> tabs.put(tables.blockName(layout.block()), layout));
        Function<Block, DxfObjects.Layout> tabOf =
                block -> tabs.getOrDefault(block.name, new DxfObjects.Layout(block.name, Integer.MAX_VALUE, ""));
        return Stream.concat(Stream.of(paper), blocks.values().stream())
                .filter(block -> block.name.regionMatches(true, 0, PAPER_SPACE, 0, PAPER_SPACE.length()))
                .sorted(Comparator.comparing(tabOf.andThen(DxfObjects.Layout::tab)))
                .map(block -> new Block(tabOf.apply(block).name(), Vec3.ZERO, false, block.content))
                .toList();
    }

    private void skipComments() throws IOException {
        do {
            code = tags.next();
        } while (code == 999);
    }

    private void readSections() throws IOException {
        skipComments();
        boolean hasEntities = false;
        while (code != Tags.END && !(code == 0 && typeHere().equals("EOF"))) {
            if (code != 0 || !typeHere().equals("SECTION")) {
                throw new UserError(
                        tags.place(tags.position()),
                        "expected a DXF drawing's SECTION, but found "
                                + Messages.quote(tags.value().toString()));
            }
            DxfRecord heading = nextRecord();
            String name = heading.text(2).trim().toUpperCase(Locale.ROOT);
            hasEntities |= name.equals("ENTITIES");
            if (name.equals("HEADER")) {
                readHeader(heading);
            }
            readSection(name);
        }
        if (!hasEntities) {
            throw new UserError("", "there is no ENTITIES section; the file is cut short, or is not a DXF drawing");
        }
    }

    private void readSection(String name) throws IOException {
        Block block = name.equals("ENTITIES") ? model : null;
        while (true) {
            if (code == Tags.END || typeHere().equals("EOF")) {
                throw new UserError(
                        tags.place(tags.position()),
                        "the file is cut short: it ends inside its " + Messages.quote(name) + " section");
            }
            DxfRecord record = nextRecord();
            if (record.type.equals("ENDSEC")) {
                model.content.finish();
                paper.content.finish();
                return;
            } else if (record.type.equals("SECTION")) {
                throw record.fault("begins before " + Messages.quote(name) + " has ended");
            } else if (code == Tags.END) {
                continue;
            }
            if (name.equals("TABLES")) {
                tables.read(record);
            } else if (name.equals("OBJECTS")) {
                objects.read(record, strings);
            } else if (name.equals("BLOCKS") && record.type.equals("BLOCK")) {
                block = new Block(
                        strings.decode(record.text(2)).strip(),
                        record.point(10),
                        (record.whole(70) & 4) != 0,
                        new EntityReader(this));
                blocks.put(block.name, block);
            } else if (block != null && record.type.equals("ENDBLK")) {
                block.content.finish();
                block = name.equals("ENTITIES") ? model : null;
            } else if (block != null) {
                records += record.type.equals("VERTEX") ? 0 : 1;
                Expansion.requireEntities((double) records, "the drawing has");
                if (name.equals("ENTITIES")
                        && !List.of("VERTEX", "ATTRIB", "SEQEND").contains(record.type)) {
                    block = record.whole(67) == 0 ? model : paper;
                }
                block.content.read(record);
            }
        }
    }

    private String typeHere() {
        return tags.value().toString().trim().toUpperCase(Locale.ROOT);
    }

    private DxfRecord nextRecord() throws IOException {
        DxfRecord record = new DxfRecord(typeHere(), tags);
        boolean dimension = record.type.endsWith("DIMENSION");
        for (code = tags.next(); code > 0; code = tags.next()) {
            // Code 310 is binary data and 999 a comment. Applications' data follows, with a dimension's overrides.
            if (code != 310 && (code < 999 || (code > 999 && dimension))) {
                record.add(code);
            }
        }
        return record;
    }

    private void readHeader(DxfRecord header) {
        for (int index = header.indexOf(9, 0); index + 1 < header.size(); index = header.indexOf(9, index + 1)) {
            switch (header.textAt(index).trim().toUpperCase(Locale.ROOT)) {
                case "$ACADVER" -> strings.setVersion(header.textAt(index + 1));
                case "$DWGCODEPAGE" -> strings.setCodePage(header.textAt(index + 1));
                case "$LTSCALE" -> tables.lineTypeScale = header.numberAt(index + 1);
                case "$INSUNITS" -> {
                    unitNumber = (int) header.numberAt(index + 1);
                    unit = DxfUnits.unitOf(unitNumber);
                    if (unit.isEmpty() && unitNumber != DxfUnits.NONE) {
                        warnings.add("its unit, number " + unitNumber + " of $INSUNITS, is not one that Skewer knows");
                    }
                }
                default -> {}
            }
        }
    }
}
