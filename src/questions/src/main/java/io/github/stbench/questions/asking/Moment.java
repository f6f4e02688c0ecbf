package io.github.stbench.questions.asking;

import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingKind;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * A point in a case at which a question may be asked. A gold may read only {@code soFar}; the rest can only rule a
 * question out, or excuse an answer.
 *
 * @param log as an agent is given it, up to the same frame
 * @param tasks those of the case that have begun
 * @param subjects what other questions of the case are already about
 * @param dice the same whatever the world holds
 */
public record Moment(
        Footage soFar,
        Footage wholeCase,
        Log log,
        List<TaskFacts> tasks,
        Standards standards,
        List<Set<ThingKind>> lookAlikes,
        Set<Subject> subjects,
        Dice dice) {
    /** A thing in this many of the latest frames is not yet a matter of memory. */
    private static final int RECENT_FRAMES = 8;

    public Viewpoint now() {
        return soFar.latest().from();
    }

    public TaskFacts task() {
        return tasks.get(tasks.size() - 1);
    }

    /** The task's latest few frames. */
    public Footage recentView() {
        return soFar.last(RECENT_FRAMES).thisTask();
    }

    /** The case's last few frames. */
    public Footage endWindow() {
        return wholeCase.last(RECENT_FRAMES);
    }

    /** What an agent was told with a frame. */
    public LogEntry logged(Viewpoint frame) {
        return log.entries().get(frame.k() - wholeCase.frames().get(0).from().k());
    }

    /** Whether the body could turn in place without touching anything seen. */
    public boolean canTurn() {
        Body body = standards.robot().body();
        Pose base = now().frame().base();
        Rect footprint = new Rect(base, body.length(), body.width());
        return soFar.map()
                .obstaclesAround(footprint.grown(body.turningRadius()))
                .noneMatch(obstacle ->
                        obstacle.distance(base.at()) < body.turningRadius() && !footprint.contains(obstacle));
    }

    public boolean isFree(Subject subject) {
        return subjects.stream().noneMatch(subject::overlaps);
    }

    /** Whether the robot's own log gives the thing's place away. */
    public boolean isTold(KnownThing thing) {
        return tasks.stream().anyMatch(task -> task.told().contains(thing));
    }

    /** Whether a question that would otherwise be too common is asked all the same. */
    public boolean survivesThinning(double shareKept) {
        return dice.fork("thinning").chance(shareKept);
    }

    /** Everything in the world, seen or not. A task's first frame has it all, as nothing is being carried yet. */
    public List<PlacedThing> world() {
        return soFar.thisTask().frames().get(0).from().frame().things().stream()
                .sorted(Comparator.comparingInt(thing -> thing.entity().id()))
                .toList();
    }
}
