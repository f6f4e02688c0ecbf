package io.github.stbench.simulator.places.people;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.simulator.places.Crowd;
import io.github.stbench.simulator.places.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The people of one shift. They fit in with the robot's path, which never reacts to them. */
public final class People {
    private static final int FIRST_ID = 9001;

    private final Crowd crowd;
    private final List<Person> everybody;

    public People(Crowd crowd, Dice dice) {
        this.crowd = crowd;
        everybody = IntStream.range(0, crowd.count())
                .mapToObj(i -> Person.draw(FIRST_ID + i, crowd.dress(), dice.fork(i)))
                .toList();
    }

    /** For each fix of the track, those who are there for this task, among the given things. */
    public List<List<Placement>> during(RobotTrack robot, List<Placement> things, Dice dice) {
        double berth = dice.pick(crowd.berths()).draw(dice);
        Stroll.Setting setting = new Stroll.Setting(crowd, berth, new Ground(crowd, things), robot, robot.ticks());
        List<List<Placement>> trails = new ArrayList<>();
        for (int i = 0; i < everybody.size(); i++) {
            if (dice.chance(crowd.presence())) {
                new Stroll(everybody.get(i), setting, List.copyOf(trails), dice.fork(i))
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
