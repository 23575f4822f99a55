/** All that is wrong with a scene, in one list. Internal. */
@NullMarked
package dev.skewer.query.problems;

import org.jspecify.annotations.NullMarked;
