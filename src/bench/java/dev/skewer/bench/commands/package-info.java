/** Whole commands, timed from outside. Nothing here uses Skewer's classes. */
package dev.skewer.bench.commands;
