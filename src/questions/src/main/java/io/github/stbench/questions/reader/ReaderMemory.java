package io.github.stbench.questions.reader;

import io.github.stbench.questions.mapping.SeenMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that a reader has to answer from.
 *
 * @param log its own motion, up to the question
 * @param frames what it remembers seeing, oldest first; a shortcut may have them from another shift
 * @param map those frames' surveys, merged
 */
public record ReaderMemory(OdometryAndStatusLog log, List<DepthAndDetections> frames, SeenMap map, Tracking tracking) {
    /** How a reader tells that two detections are one thing. */
    public enum Tracking {
        BY_IDENTITY,
        BY_LOOKS_AND_PLACE;

        boolean same(DetectedThing one, DetectedThing other) {
            return this == BY_IDENTITY ? one.identity().equals(other.identity()) : one.looksLikeAtItsPlace(other);
        }
    }

    public static ReaderMemory of(List<DepthAndDetections> frames, Tracking tracking) {
        return new ReaderMemory(
                new OdometryAndStatusLog(
                        frames.stream().map(DepthAndDetections::at).toList()),
                frames,
                SeenMap.of(0, frames.stream().map(DepthAndDetections::survey).toList()),
                tracking);
    }

    public RobotLogEntry now() {
        return log.now();
    }

    /** Only the frames in this range, both ends included. */
    public ReaderMemory between(int from, int to) {
        return new ReaderMemory(
                new OdometryAndStatusLog(log.entries().subList(from, to + 1)),
                frames.subList(from, to + 1),
                map.between(from, to),
                tracking);
    }

    public ReaderMemory tracking(Tracking other) {
        return new ReaderMemory(log, frames, map, other);
    }

    ReaderMemory keeping(Predicate<DetectedThing> kept) {
        return new ReaderMemory(
                log,
                frames.stream()
                        .map(frame -> new DepthAndDetections(
                                frame.at(),
                                frame.detections().stream().filter(kept).toList(),
                                frame.survey()))
                        .toList(),
                map,
                tracking);
    }

    /** The frames in which what a question names is recognisable, oldest first. */
    public List<DepthAndDetections> framesShowing(QuestionSlots named) {
        return frames.stream()
                .filter(frame -> frame.recognition(named).isPresent())
                .toList();
    }

    /** The same memories, for a robot at another pose. */
    public ReaderMemory carriedBy(OdometryAndStatusLog other) {
        return new ReaderMemory(other, frames, map, tracking);
    }

    public List<DepthAndDetections> framesOf(int task) {
        return frames.stream().filter(frame -> frame.at().task() == task).toList();
    }

    /** The recognisable detections of what a question names, oldest first. */
    public List<DetectedThing> recognitions(QuestionSlots named) {
        return recognised(frames).filter(named::fit).toList();
    }

    public Optional<DetectedThing> lastRecognition(QuestionSlots named) {
        return recognitions(named).stream().reduce((earlier, later) -> later);
    }

    /** Each thing that some frames let it recognise, as it last did. */
    public List<DetectedThing> thingsIn(List<DepthAndDetections> some) {
        List<DetectedThing> latest = new ArrayList<>();
        recognised(some).filter(detection -> !detection.isPerson()).forEach(detection -> {
            latest.removeIf(earlier -> tracking.same(earlier, detection));
            latest.add(detection);
        });
        return latest;
    }

    private static Stream<DetectedThing> recognised(List<DepthAndDetections> some) {
        return some.stream()
                .flatMap(frame -> frame.detections().stream())
                .filter(detection -> detection.hull().isPresent());
    }
}
