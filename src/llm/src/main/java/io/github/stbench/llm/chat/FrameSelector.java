package io.github.stbench.llm.chat;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import io.github.stbench.Frame;
import io.github.stbench.Pose;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Vector3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A case's frames so far, from which the few that bear most on a question are picked by their poses alone. */
final class FrameSelector {
    /** Enough to see which way a person walks. */
    private static final int FOR_THE_PRESENT = 3;

    /** Turning by this many degrees shows about as much that is new as moving a metre does. */
    private static final double DEGREES_PER_METRE = 30;

    private static final int PROBES = 8;
    private static final double PROBED_METRES = 3;

    private final List<Frame> frames = new ArrayList<>();

    void add(Frame frame) {
        frames.add(frame);
    }

    int size() {
        return frames.size();
    }

    Frame latest() {
        return frames.get(frames.size() - 1);
    }

    /** In time order. Those for a question about the present end with the latest. */
    List<Frame> pick(Question question, int most) {
        return choose(question.query().orElse(null), most).stream()
                .sorted(comparingInt(Frame::k))
                .toList();
    }

    private List<Frame> choose(@Nullable Query query, int most) {
        if (query instanceof Query.EgoNow || query instanceof Query.ClosestApproach) {
            return last(Math.min(most, FOR_THE_PRESENT));
        }
        if (query instanceof Query.ApproachMem || query instanceof Query.TangleAhead) {
            return last(most);
        }
        if (query instanceof Query.ClearPath path) {
            return showing(corridor(path.direction()), most);
        }
        if (query instanceof Query.ObjectWas was) {
            return varied(ofTask(was.task()), most);
        }
        if (query instanceof Query.AreaChanges area) {
            List<Frame> then = varied(near(area, area.task()), Math.max(1, most / 2));
            return Stream.concat(
                            varied(near(area, latest().status().task()), Math.max(1, most - then.size())).stream(),
                            then.stream())
                    .limit(most)
                    .toList();
        }
        if (query instanceof Query.TaskThings things) {
            return varied(ofTask(things.task()), most);
        }
        return varied(query instanceof Query.ClosestPerson person ? ofTask(person.task()) : frames, most);
    }

    private List<Frame> last(int count) {
        return frames.subList(Math.max(0, frames.size() - count), frames.size());
    }

    private List<Frame> near(Query.AreaChanges area, int task) {
        return ofTask(task).stream()
                .filter(frame -> frame.pose().position().distanceTo(area.centre()) <= 2 * area.radius())
                .toList();
    }

    private List<Frame> ofTask(int task) {
        return frames.stream().filter(frame -> frame.status().task() == task).toList();
    }

    /** Points along the line of travel, farther apart the higher the robot flies. */
    private List<Vector3> corridor(Query.Direction direction) {
        Pose pose = latest().pose();
        double bearing = Math.toRadians(pose.yawDeg() + direction.degLeft());
        double step = Math.max(PROBED_METRES, pose.z()) / PROBES;
        return IntStream.rangeClosed(1, PROBES)
                .mapToObj(i -> new Vector3(
                        pose.x() + i * step * Math.cos(bearing), pose.y() + i * step * Math.sin(bearing), pose.z()))
                .toList();
    }

    /** The latest frame, and the most recent ones of its task that face any of the points. */
    private List<Frame> showing(List<Vector3> points, int most) {
        Frame now = latest();
        return ofTask(now.status().task()).stream()
                .filter(frame -> frame.k() == now.k()
                        || points.stream()
                                .anyMatch(point -> frame.camera().pixel(point).isPresent()))
                .sorted(comparingInt(Frame::k).reversed())
                .limit(most)
                .toList();
    }

    /** The last of some frames, and then again and again the one least like any chosen so far. */
    private static List<Frame> varied(List<Frame> among, int most) {
        if (among.size() <= most) {
            return among;
        }
        List<Frame> left = new ArrayList<>(among);
        List<Frame> chosen = new ArrayList<>(List.of(left.remove(left.size() - 1)));
        while (chosen.size() < most) {
            Frame next = Collections.max(
                    left,
                    comparingDouble(frame -> chosen.stream()
                            .mapToDouble(other -> apart(frame.pose(), other.pose()))
                            .min()
                            .orElseThrow()));
            left.remove(next);
            chosen.add(next);
        }
        return chosen;
    }

    private static double apart(Pose one, Pose other) {
        return one.position().distanceTo(other.position())
                + Math.abs(Math.IEEEremainder(one.yawDeg() - other.yawDeg(), 360)) / DEGREES_PER_METRE;
    }
}
