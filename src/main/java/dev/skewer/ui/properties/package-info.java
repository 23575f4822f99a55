/** The fields of whatever is selected. Internal. */
@NullMarked
package dev.skewer.ui.properties;

import org.jspecify.annotations.NullMarked;
