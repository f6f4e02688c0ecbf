package io.github.stbench.episodes.play;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A line of the trace.
 *
 * @param t seconds since the episode began
 * @param steps used when the reply was sent
 * @param req the request; the beginning of its text if it was refused, since it may be no JSON at all
 */
public record TraceLine(double t, int steps, JsonNode req, JsonNode resp) {}
