package dev.skewer.ui.viewport.cast;

import java.nio.IntBuffer;

/** Pixels in premultiplied ARGB, row by row. */
record Picture(int width, int height, IntBuffer argb) {}
