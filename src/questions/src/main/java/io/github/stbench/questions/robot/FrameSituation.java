package io.github.stbench.questions.robot;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.things.PlacedThing;
import java.util.List;

public interface FrameSituation {

    /** Seconds since the shift began. */
    double t();

    UprightPose base();

    /** The camera's tilt, positive upward. */
    double pitchDeg();

    String phase();

    String subgoal();

    /** All that is known to be there, seen or not. It may rule a question out, but no gold rests on it. */
    List<PlacedThing> things();
}
