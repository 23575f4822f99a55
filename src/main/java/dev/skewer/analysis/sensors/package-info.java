/** What cameras and scanners see. Internal. */
@NullMarked
package dev.skewer.analysis.sensors;

import org.jspecify.annotations.NullMarked;
