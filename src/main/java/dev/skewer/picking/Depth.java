package dev.skewer.picking;

/**
 * How far two items overlap.
 *
 * @param length that of a move that parts them; 0 if they do not overlap
 * @param shortest false if the search was given up, so that a shorter move may exist
 */
public record Depth(double length, boolean shortest) {}
