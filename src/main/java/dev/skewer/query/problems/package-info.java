/** All that is wrong with a scene, in one list. */
@NullMarked
package dev.skewer.query.problems;

import org.jspecify.annotations.NullMarked;
