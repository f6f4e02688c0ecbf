package io.github.stbench.importer.source.timing;

/**
 * An entry in a stream of images.
 *
 * @param time in seconds
 * @param key how its source finds it again
 */
public record TimedImage(double time, String key) {}
