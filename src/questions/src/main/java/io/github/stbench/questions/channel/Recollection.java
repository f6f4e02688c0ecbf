package io.github.stbench.questions.channel;

import io.github.stbench.questions.mapping.SeenMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a reader has to answer from.
 *
 * @param log its own motion, up to the question
 * @param frames what it remembers seeing, oldest first; a shortcut may have them from another shift
 * @param map those frames' surveys, merged
 */
public record Recollection(Log log, List<Percept> frames, SeenMap map, Tracking tracking) {
    /** How a reader tells that two detections are one thing. */
    public enum Tracking {
        BY_IDENTITY,
        BY_LOOKS_AND_PLACE;

        boolean same(Detection one, Detection other) {
            return this == BY_IDENTITY
                    ? one.identity().equals(other.identity())
                    : one.looksLike(other) && one.middle().distance(other.middle()) < Detection.MOVED;
        }
    }

    public static Recollection of(List<Percept> frames, Tracking tracking) {
        return new Recollection(
                new Log(frames.stream().map(Percept::at).toList()),
                frames,
                SeenMap.of(0, frames.stream().map(Percept::survey).toList()),
                tracking);
    }

    public LogEntry now() {
        return log.now();
    }

    /** As if only these frames, both included, had come. */
    public Recollection between(int from, int to) {
        return new Recollection(
                new Log(log.entries().subList(from, to + 1)),
                frames.subList(from, to + 1),
                map.between(from, to),
                tracking);
    }

    public Recollection tracking(Tracking other) {
        return new Recollection(log, frames, map, other);
    }

    /** The same memories in the head of a robot that is somewhere else. */
    public Recollection carriedBy(Log other) {
        return new Recollection(other, frames, map, tracking);
    }

    public List<Percept> framesOf(int task) {
        return frames.stream().filter(frame -> frame.at().task() == task).toList();
    }

    /** The recognisable detections of what a question names, oldest first. */
    public List<Detection> recognitions(Slots named) {
        return recognised(frames).filter(named::fit).toList();
    }

    public Optional<Detection> lastRecognition(Slots named) {
        return recognitions(named).stream().reduce((earlier, later) -> later);
    }

    /** Each thing that some frames let it recognise, as it last did. */
    public List<Detection> thingsIn(List<Percept> some) {
        List<Detection> latest = new ArrayList<>();
        recognised(some).filter(detection -> !detection.isPerson()).forEach(detection -> {
            latest.removeIf(earlier -> tracking.same(earlier, detection));
            latest.add(detection);
        });
        return latest;
    }

    private static Stream<Detection> recognised(List<Percept> some) {
        return some.stream()
                .flatMap(frame -> frame.detections().stream())
                .filter(detection -> detection.hull().isPresent());
    }
}
