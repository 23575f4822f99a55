/** A scene made pickable, and the queries that tools ask of it. Internal. */
@NullMarked
package dev.skewer.analysis;

import org.jspecify.annotations.NullMarked;
