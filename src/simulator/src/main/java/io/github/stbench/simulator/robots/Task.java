package io.github.stbench.simulator.robots;

import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Vectors;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.people.People;
import io.github.stbench.simulator.places.people.RobotTrack;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One finished piece of work.
 *
 * @param params what the plan says, of which only place names reach the agent's brief
 * @param regions where the work lay
 * @param told things that the robot's own log gives away, and that no question may therefore name
 */
public record Task(
        String kind,
        Map<String, Object> params,
        List<Region> regions,
        List<Entity> told,
        List<Keyframe> frames,
        List<Decision> decisions) {

    /** A moment at which the robot is about to commit itself; {@code step} counts from the task's first frame. */
    public record Decision(int step, String kind) {}

    public TaskFacts facts() {
        return new TaskFacts(regions.stream().map(Region::area).toList(), List.copyOf(told));
    }

    public Keyframe lastFrame() {
        return frames.get(frames.size() - 1);
    }

    /** The same task with people about. */
    Task among(People people, Robot robot, Dice dice) {
        List<RobotTrack.Fix> fixes = frames.stream()
                .map(frame -> new RobotTrack.Fix(
                        frame.t(),
                        frame.base().toMap(Vectors.ZERO),
                        frame.base().toMap(robot.camera().mount())))
                .toList();
        List<Placement> things = Stream.of(frames.get(0), lastFrame())
                .flatMap(frame -> frame.scene().placements().stream())
                .distinct()
                .toList();
        List<List<Placement>> present =
                people.during(new RobotTrack(fixes, robot.body().turningRadius()), things, dice);
        return new Task(
                kind,
                params,
                regions,
                told,
                IntStream.range(0, frames.size())
                        .mapToObj(step -> frames.get(step).with(present.get(step)))
                        .toList(),
                decisions);
    }
}
