/** What is asked of a scene: hits here, and below that rules, maps, routes and cuts. Internal. */
@NullMarked
package dev.skewer.query;

import org.jspecify.annotations.NullMarked;
