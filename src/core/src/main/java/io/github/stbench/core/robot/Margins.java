package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.json.BadValue;

/**
 * How well a robot needs to know things, in metres.
 *
 * @param clearance the gap it keeps from anything it might hit
 * @param refindRadius how near it must come to a thing to find it again
 * @param matchRadius how near an item of a list must be to count as a thing
 */
public record Margins(
        @JsonProperty("clearance_m") double clearance,
        @JsonProperty("refind_m") double refindRadius,
        @JsonProperty("match_m") double matchRadius) {

    public Margins {
        BadValue.unlessPositive("clearance_m", clearance);
        BadValue.unlessPositive("refind_m", refindRadius);
        BadValue.unlessPositive("match_m", matchRadius);
    }
}
