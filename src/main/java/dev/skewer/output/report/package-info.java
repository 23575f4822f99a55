/** The report: one PDF, made of sections. Internal. */
@NullMarked
package dev.skewer.output.report;

import org.jspecify.annotations.NullMarked;
