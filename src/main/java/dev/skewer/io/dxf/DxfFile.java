package dev.skewer.io.dxf;

import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.underlay.LineDrawing;
import dev.skewer.units.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A DXF file's unit, layers, blocks and model space, with nothing expanded. */
final class DxfFile {
    private static final Map<Integer, Unit> UNITS = Map.of(
            1,
            Unit.INCH,
            2,
            Unit.FOOT,
            4,
            Unit.MILLIMETRE,
            5,
            Unit.CENTIMETRE,
            6,
            Unit.METRE,
            7,
            Unit.KILOMETRE,
            10,
            Unit.YARD,
            13,
            Unit.MICROMETRE,
            14,
            Unit.DECIMETRE,
            21,
            Unit.FOOT);

    /** Names of layers and blocks are the same in any letter case. */
    final Map<String, LineDrawing.Layer> layers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    final Map<String, Block> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Block model;
    Optional<Unit> unit = Optional.empty();

    private final Tags tags;
    private final Warnings warnings;
    private final DxfText strings = new DxfText();
    private final Map<String, String> layerNames = new HashMap<>();
    private int code;
    private long records;

    /** An {@code external} block stands for another drawing's file. */
    record Block(String name, Vec3 base, boolean external, EntityReader content) {}

    private DxfFile(Tags tags, Warnings warnings) {
        this.tags = tags;
        this.warnings = warnings;
        this.model = new Block("", Vec3.ZERO, false, new EntityReader(strings, this::layerNamed));
    }

    static DxfFile read(Source source) throws IOException {
        try (InputStream in = source.bytes()) {
            DxfFile file = new DxfFile(Tags.of(source, in), source.warnings());
            file.readSections();
            return file;
        }
    }

    private void readSections() throws IOException {
        do {
            code = tags.next();
        } while (code == 999);
        boolean hasEntities = false;
        while (code != Tags.END && !(code == 0 && typeHere().equals("EOF"))) {
            if (code != 0 || !typeHere().equals("SECTION")) {
                throw new BadInput(
                        tags.place(tags.position()),
                        "expected a DXF drawing's SECTION, but found "
                                + BadInput.quote(tags.value().toString()));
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
            throw new BadInput("", "there is no ENTITIES section; the file is cut short, or is not a DXF drawing");
        }
    }

    private void readSection(String name) throws IOException {
        Block block = name.equals("ENTITIES") ? model : null;
        while (true) {
            if (code == Tags.END || typeHere().equals("EOF")) {
                throw new BadInput(
                        tags.place(tags.position()),
                        "the file is cut short: it ends inside its " + BadInput.quote(name) + " section");
            }
            DxfRecord record = nextRecord();
            if (record.type.equals("ENDSEC")) {
                model.content.finish();
                return;
            } else if (record.type.equals("SECTION")) {
                throw record.fault("begins before " + BadInput.quote(name) + " has ended");
            } else if (code == Tags.END) {
                continue;
            }
            if (name.equals("TABLES") && record.type.equals("LAYER")) {
                readLayer(record);
            } else if (name.equals("BLOCKS") && record.type.equals("BLOCK")) {
                block = new Block(
                        strings.decode(record.text(2)).strip(),
                        record.point(10),
                        (record.whole(70) & 4) != 0,
                        new EntityReader(strings, this::layerNamed));
                blocks.put(block.name, block);
            } else if (block != null && record.type.equals("ENDBLK")) {
                block.content.finish();
                block = name.equals("ENTITIES") ? model : null;
            } else if (block != null) {
                records += record.type.equals("VERTEX") ? 0 : 1;
                Expansion.requireEntities((double) records, "the drawing has");
                block.content.read(record);
            }
        }
    }

    private String typeHere() {
        return tags.value().toString().trim().toUpperCase(Locale.ROOT);
    }

    private DxfRecord nextRecord() throws IOException {
        DxfRecord record = new DxfRecord(typeHere(), tags);
        boolean own = true;
        for (code = tags.next(); code > 0; code = tags.next()) {
            // After code 101 comes an embedded object, which reuses the entity's codes.
            // Code 310 is binary data, and those from 999 on are comments and applications' data.
            own &= code != 101;
            if (own && code < 999 && code != 310) {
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
                case "$INSUNITS" -> {
                    int number = (int) header.numberAt(index + 1);
                    unit = Optional.ofNullable(UNITS.get(number));
                    if (unit.isEmpty() && number != 0) {
                        warnings.add("its unit, number " + number + " of $INSUNITS, is not one that Skewer knows");
                    }
                }
                default -> {}
            }
        }
    }

    /** A negative colour means off, and flag 1 frozen. */
    private void readLayer(DxfRecord record) {
        String name = layerNamed(record.text(2));
        int color = (int) record.number(62, 7);
        int rgb = record.has(420) ? record.whole(420) & 0xffffff : IndexColors.rgb(Math.abs(color));
        layers.put(name, new LineDrawing.Layer(name, rgb, color >= 0 && (record.whole(70) & 1) == 0));
    }

    private String layerNamed(String raw) {
        return layerNames.computeIfAbsent(raw, unused -> layers.computeIfAbsent(
                        raw.isBlank() ? "0" : strings.decode(raw).strip(),
                        name -> new LineDrawing.Layer(name, LineDrawing.FOREGROUND, true))
                .name());
    }
}
