/** The things that can be placed: built in, built from a few numbers, or read from the user's folders. Internal. */
@NullMarked
package dev.skewer.editing.catalogue;

import org.jspecify.annotations.NullMarked;
