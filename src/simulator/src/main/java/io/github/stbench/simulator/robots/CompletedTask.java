package io.github.stbench.simulator.robots;

import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.geometry.VectorMath;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.places.people.RobotTrack;
import io.github.stbench.simulator.places.people.ShiftPeople;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One finished piece of work.
 *
 * @param params what the plan says, of which only place names reach the agent's brief
 * @param regions where the work lay
 * @param told things that the robot's own log gives away, and that no question may therefore name
 */
public record CompletedTask(
        String kind,
        Map<String, Object> params,
        List<NamedRegion> regions,
        List<SimulatedThing> told,
        List<SimulatedFrame> frames,
        List<Decision> decisions) {

    /** A moment at which the robot is about to commit itself; {@code step} counts from the task's first frame. */
    public record Decision(int step, String kind) {}

    public TaskFacts facts() {
        return new TaskFacts(regions.stream().map(NamedRegion::area).toList(), List.copyOf(told));
    }

    public SimulatedFrame lastFrame() {
        return frames.get(frames.size() - 1);
    }

    CompletedTask among(ShiftPeople people, RobotWithCamera robot, SeededRandom random) {
        List<RobotTrack.Fix> fixes = frames.stream()
                .map(frame -> new RobotTrack.Fix(
                        frame.t(),
                        frame.base().toMap(VectorMath.ZERO),
                        frame.base().toMap(robot.camera().mount())))
                .toList();
        List<PosedThing> things = Stream.of(frames.get(0), lastFrame())
                .flatMap(frame -> frame.scene().placements().stream())
                .distinct()
                .toList();
        List<List<PosedThing>> present =
                people.during(new RobotTrack(fixes, robot.body().turningRadius()), things, random);
        return withFrames(IntStream.range(0, frames.size())
                .mapToObj(step -> frames.get(step).with(present.get(step)))
                .toList());
    }

    CompletedTask inEachScene(UnaryOperator<SceneSnapshot> change) {
        // Frames share their few scenes.
        IdentityHashMap<SceneSnapshot, SceneSnapshot> changed = new IdentityHashMap<>();
        return withFrames(frames.stream()
                .map(frame -> frame.in(changed.computeIfAbsent(frame.scene(), change)))
                .toList());
    }

    public CompletedTask withFrames(List<SimulatedFrame> others) {
        return new CompletedTask(kind, params, regions, told, others, decisions);
    }
}
