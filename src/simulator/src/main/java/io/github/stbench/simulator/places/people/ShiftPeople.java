package io.github.stbench.simulator.places.people;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.PosedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The people of one shift. They fit in with the robot's path, which never reacts to them. */
public final class ShiftPeople {
    private static final int FIRST_ID = 9001;

    private final CrowdSpec crowd;
    private final List<SimulatedPerson> everybody;

    public ShiftPeople(CrowdSpec crowd, SeededRandom random) {
        this.crowd = crowd;
        everybody = IntStream.range(0, crowd.count())
                .mapToObj(i -> SimulatedPerson.draw(FIRST_ID + i, crowd.dress(), random.fork(i)))
                .toList();
    }

    /** For each fix of the track, those who are there for this task, among the given things. */
    public List<List<PosedThing>> during(RobotTrack robot, List<PosedThing> things, SeededRandom random) {
        double berth = random.pick(crowd.berths()).draw(random);
        var setting = new WalkPlanner.Setting(crowd, berth, new WalkableGround(crowd, things), robot, robot.ticks());
        List<List<PosedThing>> trails = new ArrayList<>();
        for (int i = 0; i < everybody.size(); i++) {
            if (random.chance(crowd.presence())) {
                new WalkPlanner(everybody.get(i), setting, List.copyOf(trails), random.fork(i))
                        .plan()
                        .ifPresent(trails::add);
            }
        }
        return robot.fixes().stream()
                .map(setting.ticks()::indexOf)
                .map(tick -> trails.stream().map(trail -> trail.get(tick)).toList())
                .toList();
    }
}
