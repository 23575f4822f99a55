/** The report: one PDF, made of sections. Internal. */
@NullMarked
package dev.skewer.report;

import org.jspecify.annotations.NullMarked;
