package dev.skewer.formats.text;

import dev.skewer.base.units.Unit;
import dev.skewer.geometry.Axis;
import java.util.Optional;

/**
 * How to read a model or a box list. What is empty was not said, and the reader warns where that leaves a doubt.
 *
 * @param unit of lengths that name none
 * @param sheet a workbook's sheet, by name or by its number from 1
 */
public record ReadOptions(Optional<Unit> unit, Optional<Axis> up, Optional<Anchor> anchor, Optional<String> sheet) {
    public static final ReadOptions NONE =
            new ReadOptions(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    public ReadOptions withSheet(Optional<String> name) {
        return new ReadOptions(unit, up, anchor, name);
    }
}
