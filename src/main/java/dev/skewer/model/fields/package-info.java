/** The fields of a kind of record, declared once for the scene file, Properties and the checks. */
@NullMarked
package dev.skewer.model.fields;

import org.jspecify.annotations.NullMarked;
