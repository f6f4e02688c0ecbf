package io.github.stbench.questions.asking;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A point in a case at which a question may be asked. A gold may read only {@code soFar}; the rest can only rule a
 * question out, or excuse an answer.
 *
 * @param log as an agent is given it, up to the same frame
 * @param tasks those of the case that have begun
 * @param subjects what other questions of the case are already about
 * @param random the same whatever the world holds
 */
public record AskingMoment(
        ObservedFrames soFar,
        ObservedFrames wholeCase,
        OdometryAndStatusLog log,
        List<TaskFacts> tasks,
        RobotTolerances tolerances,
        List<Set<ThingKind>> lookAlikes,
        Set<QuestionSubject> subjects,
        SeededRandom random) {
    /** A thing in this many of the latest frames is not yet a matter of memory. */
    private static final int RECENT_FRAMES = 8;

    public FrameViewpoint now() {
        return soFar.latest().from();
    }

    public TaskFacts task() {
        return tasks.get(tasks.size() - 1);
    }

    /** The task's latest few frames. */
    public ObservedFrames recentView() {
        return soFar.last(RECENT_FRAMES).thisTask();
    }

    /** The case's last few frames. */
    public ObservedFrames endWindow() {
        return wholeCase.last(RECENT_FRAMES);
    }

    public RobotLogEntry logged(FrameViewpoint frame) {
        return log.entries().get(frame.k() - wholeCase.frames().get(0).from().k());
    }

    /** Whether the body could turn in place without touching anything seen. */
    public boolean canTurn() {
        RobotBody body = tolerances.robot().body();
        UprightPose base = now().frame().base();
        FloorRect footprint = new FloorRect(base, body.length(), body.width());
        return soFar.map()
                .obstaclesAround(footprint.grown(body.turningRadius()))
                .noneMatch(obstacle ->
                        obstacle.distance(base.at()) < body.turningRadius() && !footprint.contains(obstacle));
    }

    public boolean isFree(QuestionSubject subject) {
        return subjects.stream().noneMatch(subject::overlaps);
    }

    /** The index in the case of a frame's task. */
    public int taskOf(FrameViewpoint frame) {
        return logged(frame).task();
    }

    /** By its index in the case. */
    public ObservedFrames framesOf(int task) {
        return soFar.ofTask(wholeCase.frames().get(0).from().task() + task);
    }

    /** Whether the robot's own log tells where it last saw the thing, or that it has since carried it off. */
    public boolean isGivenAwayByLog(IdentifiedThing thing) {
        Optional<Sighting> last = soFar.lastRecognition(thing);
        int since = last.map(sighting -> taskOf(sighting.from())).orElse(0);
        return tasksThatCarried(thing).anyMatch(task -> task >= since)
                || last.map(Sighting::thing).filter(this::isInLog).isPresent();
    }

    /** Whether the robot has picked the thing up at this place, or put it down there. */
    public boolean isInLog(PlacedThing place) {
        return tasksThatCarried(place.entity())
                .mapToObj(this::framesOf)
                .flatMap(task -> Stream.of(task.frames().get(0), task.latest()))
                .anyMatch(frame -> frame.from().frame().things().contains(place));
    }

    private IntStream tasksThatCarried(IdentifiedThing thing) {
        return IntStream.range(0, tasks.size())
                .filter(task -> tasks.get(task).told().contains(thing));
    }

    /** Whether a question that would otherwise be too common is asked all the same. */
    public boolean survivesThinning(double shareKept) {
        return random.fork("thinning").chance(shareKept);
    }

    /** Everything in the world, seen or not. A task's first frame has it all, as nothing is being carried yet. */
    public List<PlacedThing> world() {
        return soFar.thisTask().frames().get(0).from().frame().things().stream()
                .sorted(Comparator.comparingInt(thing -> thing.entity().id()))
                .toList();
    }
}
