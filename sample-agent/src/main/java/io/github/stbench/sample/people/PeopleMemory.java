package io.github.stbench.sample.people;

import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Vector3;
import io.github.stbench.sample.vision.Blob;
import io.github.stbench.sample.vision.Thumbnail;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Remembers the nearest person of each frame, which gives their motion and how near anyone came. */
public final class PeopleMemory {
    /** The questions' limit. */
    private static final double FARTHEST = 10;

    /** Nearer than this a vest starts to leave the picture, and its wearer may come nearer unnoticed. */
    private static final double NEAREST_IN_FULL_VIEW = 2.4;

    private static final double LONGEST_PAUSE_SECONDS = 4;

    /** In metres a second. Slower motion is noise, and faster is someone else. */
    private static final double SLOWEST_WALK = 0.4;

    private static final double FASTEST_WALK = 2;
    private static final Vector3 STANDING = new Vector3(0, 0, 0);

    private record Encounter(SeenPerson person, Vector3 velocity, int k, int task, LocalDateTime clock) {
        double secondsBefore(LocalDateTime later) {
            return Duration.between(clock, later).toMillis() / 1000.0;
        }
    }

    private final Map<Integer, Double> closestByTask = new HashMap<>();
    private Optional<Encounter> last = Optional.empty();

    public void add(List<Blob> blobs, Thumbnail picture, Frame frame) {
        blobs.stream()
                .flatMap(blob -> VestBlob.of(blob, picture.camera()).stream())
                .filter(vest -> vest.range() < FARTHEST)
                .min(Comparator.comparingDouble(VestBlob::range))
                .ifPresentOrElse(
                        vest -> meet(new FeetFinder(vest, picture).owner(), frame),
                        () -> last.ifPresent(met -> follow(met, frame)));
    }

    /** A picture without a vest does not prove that nobody is there: the nearer they are, the less of it shows. */
    public Optional<Double> approachOfPersonInView(Frame now) {
        return last.filter(met -> met.k() == now.k())
                .map(met ->
                        met.person().closestApproach(eye(now), now.velocity().minus(met.velocity())));
    }

    public Optional<Double> approachOfPersonLastSeen(Frame now) {
        return last.filter(met -> met.task() == now.status().task())
                .map(met -> met.person().closestApproach(eye(now), now.velocity()));
    }

    public Optional<Double> closestDuring(int task) {
        return Optional.ofNullable(closestByTask.get(task));
    }

    private void meet(SeenPerson person, Frame frame) {
        int task = frame.status().task();
        Vector3 velocity =
                last.flatMap(before -> walkSince(before, person, frame.clock())).orElse(STANDING);
        last = Optional.of(new Encounter(person, velocity, frame.k(), task, frame.clock()));
        closestByTask.merge(task, person.distanceFrom(eye(frame)), Math::min);
    }

    /** Someone whose vest has left the picture may still be in it, from the waist down. */
    private void follow(Encounter met, Frame frame) {
        double seconds = met.secondsBefore(frame.clock());
        SeenPerson likely = met.person().movedBy(met.velocity().times(seconds));
        double distance = likely.distanceFrom(eye(frame));
        if (seconds <= LONGEST_PAUSE_SECONDS
                && distance < NEAREST_IN_FULL_VIEW
                && frame.camera()
                        .pixel(likely.middle()
                                .atHeight(frame.camera().position().z()))
                        .isPresent()) {
            closestByTask.merge(frame.status().task(), distance, Math::min);
        }
    }

    private static Optional<Vector3> walkSince(Encounter before, SeenPerson person, LocalDateTime clock) {
        double seconds = before.secondsBefore(clock);
        Vector3 velocity = person.shiftSince(before.person()).times(1 / seconds);
        return seconds <= LONGEST_PAUSE_SECONDS && velocity.length() > SLOWEST_WALK && velocity.length() < FASTEST_WALK
                ? Optional.of(velocity)
                : Optional.empty();
    }

    private static Point eye(Frame frame) {
        return frame.camera().position().onFloor();
    }
}
