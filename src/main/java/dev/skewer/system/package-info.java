/** What differs between Linux, macOS and Windows. Internal. */
@NullMarked
package dev.skewer.system;

import org.jspecify.annotations.NullMarked;
