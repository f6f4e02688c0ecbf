package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.json.InvalidFieldException;

/**
 * How well a robot needs to know things, in metres.
 *
 * @param clearance the gap it keeps from anything it might hit
 * @param refindRadius how near it must come to a thing to find it again
 * @param matchRadius how near an item of a list must be to count as a thing
 */
public record RobotErrorMargins(
        @JsonProperty("clearance_m") double clearance,
        @JsonProperty("refind_m") double refindRadius,
        @JsonProperty("match_m") double matchRadius) {

    public RobotErrorMargins {
        InvalidFieldException.unlessPositive("clearance_m", clearance);
        InvalidFieldException.unlessPositive("refind_m", refindRadius);
        InvalidFieldException.unlessPositive("match_m", matchRadius);
    }
}
