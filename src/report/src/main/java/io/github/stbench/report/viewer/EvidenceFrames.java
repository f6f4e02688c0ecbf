package io.github.stbench.report.viewer;

import io.github.stbench.Camera;
import io.github.stbench.report.viewer.CaseGroundTruth.StoredQuestion;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The frames that a gold rests on.
 *
 * @param shown a few of them, from the first to the last, whose pictures the page carries
 * @param obstacle the id of what a free run ends at
 * @param things the ids of what the question is about
 */
record EvidenceFrames(
        List<Integer> steps,
        List<EvidenceFrame> shown,
        List<String> things,
        @Nullable String obstacle) {
    static final EvidenceFrames NONE = new EvidenceFrames(List.of(), List.of(), List.of(), null);

    /** A gold may rest on dozens of frames, and carrying them all would be carrying the dataset. */
    private static final int MOST_SHOWN = 6;

    /** @param spots where the things are in the picture, in pixels */
    record EvidenceFrame(int step, List<MapPoint> spots) {}

    static EvidenceFrames of(StoredQuestion question) {
        List<Integer> steps = question.evidenceSteps();
        Stream<String> subjects = question.gold().line().subjects().stream()
                .filter(name -> name.startsWith("e:"))
                .map(name -> name.substring(2));
        List<String> things = Stream.concat(subjects, question.gold().line().entities().stream())
                .distinct()
                .toList();
        int shown = Math.min(steps.size(), MOST_SHOWN);
        return new EvidenceFrames(
                steps,
                IntStream.range(0, shown)
                        .mapToObj(i ->
                                frameAt(question, steps.get(i * (steps.size() - 1) / Math.max(1, shown - 1)), things))
                        .toList(),
                things,
                MapMark.obstacleOf(question).orElse(null));
    }

    private static EvidenceFrame frameAt(StoredQuestion question, int step, List<String> things) {
        Camera camera = question.source().frames().get(step).camera();
        // Where the gold says which frame shows which thing, the others may be behind a wall.
        List<Integer> frames = question.gold().line().evidenceK();
        List<String> entities = question.gold().line().entities();
        Stream<String> seen = entities.size() != frames.size()
                ? things.stream()
                : IntStream.range(0, frames.size())
                        .filter(i -> frames.get(i) == question.source().window().k0() + step)
                        .mapToObj(entities::get);
        List<MapPoint> spots = seen.flatMap(id -> question.world().thing(id).stream())
                .flatMap(thing -> thing.pointsAt(step)
                        .flatMap(point -> camera.pixel(point).stream())
                        .limit(1))
                .map(pixel -> MapPoint.of(pixel.u(), pixel.v()))
                .toList();
        return new EvidenceFrame(step, spots);
    }
}
