package io.github.stbench.simulator.robots;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One recorded instant. The pose is already rounded as files hold it, so golds rest on what an agent is told.
 *
 * @param t seconds since the shift began
 * @param readings the status beyond phase and task, such as {@code battery_pct}
 */
public record SimulatedFrame(
        double t,
        UprightPose base,
        double pitchDeg,
        String phase,
        String subgoal,
        Map<String, Object> readings,
        SceneSnapshot scene)
        implements FrameSituation {

    @Override
    public List<PlacedThing> things() {
        return List.copyOf(scene.placements());
    }

    SimulatedFrame with(List<PosedThing> people) {
        return people.isEmpty()
                ? this
                : in(new SceneSnapshot(Stream.concat(scene.placements().stream(), people.stream())
                        .toList()));
    }

    SimulatedFrame in(SceneSnapshot other) {
        return new SimulatedFrame(t, base, pitchDeg, phase, subgoal, readings, other);
    }
}
