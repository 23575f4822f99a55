/** The document. Here is its immutable tree of objects and components, and the difference between two trees. Internal. */
@NullMarked
package dev.skewer.model;

import org.jspecify.annotations.NullMarked;
