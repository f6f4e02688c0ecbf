package io.github.stbench.simulator.places;

/** A leaf that is either open or shut, and the region it closes off. */
public record Door(ThingPlacement open, ThingPlacement shut, NamedRegion into) {}
