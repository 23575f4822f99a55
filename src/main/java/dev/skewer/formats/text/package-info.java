/** What all formats share: decoding text, reading numbers, and saying what is wrong with the input. Internal. */
@NullMarked
package dev.skewer.formats.text;

import org.jspecify.annotations.NullMarked;
