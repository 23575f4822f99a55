package dev.skewer.formats.dxf;

import dev.skewer.model.underlay.Dashes;
import dev.skewer.model.underlay.LineDrawing;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A drawing's layers, line types and dimension styles. Their names are the same in any letter case. */
final class DxfTables {
    /** CAD programs allow 12. */
    private static final int MAX_DASHES = 32;

    double lineTypeScale = 1;

    private final DxfText strings;
    private final Map<String, LineDrawing.Layer> layers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> layerNames = new HashMap<>();
    private final Map<String, String> layerLineTypes = new HashMap<>();
    private final Set<String> frozen = new HashSet<>();
    private final Map<String, Dashes> lineTypes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, DxfRecord> dimensionStyles = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> blockNames = new HashMap<>();

    DxfTables(DxfText strings) {
        this.strings = strings;
    }

    void read(DxfRecord record) {
        String name = record.text(2).trim();
        switch (record.type) {
            case "LAYER" -> readLayer(record);
            case "LTYPE" ->
                lineTypes.put(
                        name,
                        new Dashes(Arrays.stream(record.numbers(49))
                                .limit(MAX_DASHES)
                                .toArray()));
            case "DIMSTYLE" -> dimensionStyles.put(name, record);
            case "BLOCK_RECORD" ->
                blockNames.put(record.handle(5), strings.decode(record.text(2)).strip());
            default -> {}
        }
    }

    /** A negative colour means off, and flag 1 frozen. */
    private void readLayer(DxfRecord record) {
        String name = layerNamed(record.text(2));
        int color = (int) record.number(62, 7);
        int rgb = record.has(420) ? record.whole(420) & 0xffffff : IndexColors.rgb(Math.abs(color));
        if ((record.whole(70) & 1) != 0) {
            frozen.add(name);
        }
        layers.put(name, new LineDrawing.Layer(name, rgb, color >= 0 && !isFrozen(name)));
        layerLineTypes.put(name, record.text(6).trim());
    }

    /** Adds the layer if the table lacks it. */
    String layerNamed(String raw) {
        return layerNames.computeIfAbsent(raw, unused -> layers.computeIfAbsent(
                        raw.isBlank() ? "0" : strings.decode(raw).strip(),
                        name -> new LineDrawing.Layer(name, LineDrawing.FOREGROUND, true))
                .name());
    }

    Collection<LineDrawing.Layer> layers() {
        return layers.values();
    }

    LineDrawing.Layer layer(String name) {
        return Objects.requireNonNull(layers.get(name));
    }

    boolean isFrozen(String layer) {
        return frozen.contains(layer);
    }

    /** With the colour and the line type that it takes from its layer filled in. */
    Entity.Style resolved(Entity.Style style) {
        Entity.LineType type = style.lineType();
        return new Entity.Style(
                style.layer(),
                style.frozenLayer(),
                style.rgb() == Entity.Style.BY_LAYER ? layer(style.layer()).rgb() : style.rgb(),
                type.isByLayer()
                        ? new Entity.LineType(layerLineTypes.getOrDefault(style.layer(), "CONTINUOUS"), type.scale())
                        : type,
                style.use());
    }

    Dashes dashes(Entity.LineType type) {
        return lineTypes.getOrDefault(type.name(), Dashes.SOLID).times(Math.abs(type.scale() * lineTypeScale));
    }

    Optional<DxfRecord> dimensionStyle(String name) {
        return Optional.ofNullable(dimensionStyles.getOrDefault(name.trim(), dimensionStyles.get("Standard")));
    }

    /** Empty if no block's record has that handle. */
    String blockName(String handle) {
        return blockNames.getOrDefault(handle, "");
    }
}
