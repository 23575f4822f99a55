package dev.skewer.model;

import org.jspecify.annotations.Nullable;

/** How one object differs between two scenes: added (no {@code before}), removed (no {@code after}) or altered. */
public record Change(
        String id, @Nullable Placed before, @Nullable Placed after) {}
