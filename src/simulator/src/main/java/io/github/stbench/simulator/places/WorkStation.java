package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.UprightPose;

/**
 * A spot that a place sets aside for a robot's work, such as the bay before a packing table or a drop zone.
 *
 * @param name as a subgoal or an assignment would have it
 * @param piece what the robot comes for
 * @param pose where it stops, facing the way it does there
 */
public record WorkStation(String name, PosedThing piece, UprightPose pose) {}
