package io.github.stbench.simulator.places;

/** A leaf that is either open or shut, and the region it closes off. */
public record Door(PosedThing open, PosedThing shut, NamedRegion into) {}
