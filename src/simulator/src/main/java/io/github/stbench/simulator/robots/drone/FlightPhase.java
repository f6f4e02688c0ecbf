package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.LowerCaseEnum;
import java.util.Locale;

/** The stages of a flight, each with the pitch at which the gimbal holds the camera. */
enum FlightPhase implements LowerCaseEnum {
    PREFLIGHT(-20),
    TAKEOFF(-45),
    CLIMB(-45),
    CRUISE(-45),
    APPROACH(-45),
    INSPECT(-90),
    DESCEND(-90),
    LOWER(-90),
    RELEASE(-90),
    CLIMB_OUT(-90),
    RETURN(-45),
    LAND(-90);

    private final double pitchDeg;

    FlightPhase(double pitchDeg) {
        this.pitchDeg = pitchDeg;
    }

    static FlightPhase of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    double pitchDeg() {
        return pitchDeg;
    }
}
