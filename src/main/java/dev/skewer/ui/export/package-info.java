/** The cards that export plans, pictures, parts and reports. Internal. */
@NullMarked
package dev.skewer.ui.export;

import org.jspecify.annotations.NullMarked;
