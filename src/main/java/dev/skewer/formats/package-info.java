/** Opening, saving and exporting; settings and recovery. Each format has its reader and writer in a package below. Internal. */
@NullMarked
package dev.skewer.formats;

import org.jspecify.annotations.NullMarked;
