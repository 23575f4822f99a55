package dev.skewer.scene.sensor;

/** What a sensor is, apart from where it stands. It looks along its own −Z, with Y up. */
public sealed interface Device permits Imager, Beams {}
