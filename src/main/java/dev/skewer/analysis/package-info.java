/** A scene made pickable, and the questions that picking answers about it: probes, overlaps and pictures. Internal. */
@NullMarked
package dev.skewer.analysis;

import org.jspecify.annotations.NullMarked;
