/** Opening, saving, importing, exporting and recovering. Internal. */
@NullMarked
package dev.skewer.ui.files;

import org.jspecify.annotations.NullMarked;
