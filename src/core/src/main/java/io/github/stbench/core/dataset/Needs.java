package io.github.stbench.core.dataset;

/**
 * How well a job needs to know things, in metres.
 *
 * @param clearance the gap it keeps from anything it might hit
 * @param refindRadius how near it must come to a thing to find it again
 * @param matchRadius how near an item of a list must be to count as a thing
 */
public record Needs(double clearance, double refindRadius, double matchRadius) {}
