package dev.skewer.formats.lists;

import java.util.List;
import java.util.Locale;

/** What a column of a box list holds. */
public enum ColumnRole {
    NOTE,
    NAME,
    QUANTITY,
    X,
    Y,
    Z,
    LENGTH,
    WIDTH,
    HEIGHT,
    DEPTH,
    UNIT,
    YAW,
    RX,
    RY,
    RZ,
    SHAPE,
    COLOR,
    ID,
    PARENT,
    VISIBLE,
    LOCKED;

    static final List<ColumnRole> POSITION = List.of(X, Y, Z);
    static final List<ColumnRole> SIZES = List.of(LENGTH, WIDTH, HEIGHT, DEPTH);
    static final List<ColumnRole> LENGTHS = List.of(X, Y, Z, LENGTH, WIDTH, HEIGHT, DEPTH);
    static final List<ColumnRole> ANGLES = List.of(YAW, RX, RY, RZ);

    /** The title of such a column in a file. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isMeasured() {
        return LENGTHS.contains(this) || ANGLES.contains(this);
    }
}
