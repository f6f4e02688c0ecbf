package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xyz;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A robot's camera as it is built in. Each frame says where it then was.
 *
 * @param mount forward, left and up from the base
 * @param pitchDeg the usual tilt, positive upward
 * @param isp notes on how its pictures were processed, which nothing reads
 */
public record CameraSpec(
        int width,
        int height,
        double hfovDeg,
        @JsonProperty("mount_m") Xyz mount,
        double pitchDeg,
        double pitchMinDeg,
        double pitchMaxDeg,
        @OptionalKey @Nullable Map<String, Object> isp) {

    public CameraSpec {
        String pixels = "from 1 to " + InputLimits.IMAGE_SIDE + " pixels";
        InvalidFieldException.unless(0 < width && width <= InputLimits.IMAGE_SIDE, "width", pixels);
        InvalidFieldException.unless(0 < height && height <= InputLimits.IMAGE_SIDE, "height", pixels);
        InvalidFieldException.unless(0 < hfovDeg && hfovDeg < 180, "hfov_deg", "between 0 and 180 degrees");
        InvalidFieldException.unless(Math.abs(pitchDeg) <= 90, "pitch_deg", "from -90 to 90 degrees");
    }

    /** One that cannot tilt. */
    public static CameraSpec fixed(int width, int height, double hfovDeg, Xyz mount, double pitchDeg) {
        return new CameraSpec(width, height, hfovDeg, mount, pitchDeg, pitchDeg, pitchDeg, null);
    }

    public CameraSpec tilting(double minDeg, double maxDeg) {
        return new CameraSpec(width, height, hfovDeg, mount, pitchDeg, minDeg, maxDeg, isp);
    }

    public CameraSpec withIsp(Map<String, Object> notes) {
        return new CameraSpec(width, height, hfovDeg, mount, pitchDeg, pitchMinDeg, pitchMaxDeg, notes);
    }
}
