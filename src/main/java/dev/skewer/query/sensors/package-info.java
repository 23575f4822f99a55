/** What cameras and scanners see. Internal. */
@NullMarked
package dev.skewer.query.sensors;

import org.jspecify.annotations.NullMarked;
