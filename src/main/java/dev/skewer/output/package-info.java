/** What is handed over: plans, pictures, parts lists, point clouds and the report. Internal. */
@NullMarked
package dev.skewer.output;

import org.jspecify.annotations.NullMarked;
