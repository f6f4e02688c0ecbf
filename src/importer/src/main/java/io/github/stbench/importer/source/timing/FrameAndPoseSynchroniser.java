package io.github.stbench.importer.source.timing;

import io.github.stbench.core.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Gives each picture its depth image and poses, and keeps the frames that add something to the last one kept. */
public final class FrameAndPoseSynchroniser {
    public static final String NO_DEPTH = "no depth image within 0.1 s";
    public static final String NO_POSE = "no valid pose at that time";
    public static final String THINNED = "too like the frame before";

    private static final double DEPTH_WITHIN_S = 0.1;

    private static final double SHORTEST_INTERVAL_S = 0.3;
    private static final double LONGEST_INTERVAL_S = 2;
    private static final double MOVED_M = 0.05;
    private static final double TURNED_DEG = 3;

    /** Seconds since 1970 are not exact in a double. */
    private static final double ROUNDING_S = 1e-5;

    /** The frames kept, in time order, and how many pictures were dropped for each reason. */
    public record Thinned(List<MatchedFrame> kept, Map<String, Integer> dropped) {}

    private final TimeSeries<TimedImage> pictures;
    private final TimeSeries<TimedImage> depths;
    private final RecordingPoses poses;

    public FrameAndPoseSynchroniser(List<TimedImage> pictures, List<TimedImage> depths, RecordingPoses poses) {
        this.pictures = new TimeSeries<>(pictures, TimedImage::time);
        this.depths = new TimeSeries<>(depths, TimedImage::time);
        this.poses = poses;
    }

    /** Refuses a source of which no frame is left. */
    public Thinned thin(Path source) {
        List<MatchedFrame> kept = new ArrayList<>();
        Map<String, Integer> dropped = new TreeMap<>();
        for (TimedImage picture : pictures.entries()) {
            Optional<MatchedFrame> match = match(picture);
            if (match.isEmpty()) {
                dropped.merge(depthFor(picture).isEmpty() ? NO_DEPTH : NO_POSE, 1, Integer::sum);
            } else if (kept.isEmpty() || addsTo(kept.get(kept.size() - 1), match.get())) {
                kept.add(match.get());
            } else {
                dropped.merge(THINNED, 1, Integer::sum);
            }
        }
        if (kept.isEmpty()) {
            String cause = dropped.containsKey(NO_POSE)
                    ? "no picture has a valid pose. The pictures cover " + pictures.span() + ", and " + poses.coverage()
                    : "no picture has a depth image within 0.1 s. The pictures cover " + pictures.span()
                            + ", and the depth images " + depths.span();
            throw new BadInputException(source + ": " + cause + ". Record them together, on one clock.");
        }
        return new Thinned(List.copyOf(kept), Collections.unmodifiableMap(dropped));
    }

    /** The frame of the first picture that passes a test, whether or not it is kept. */
    public Optional<MatchedFrame> find(Predicate<TimedImage> wanted) {
        return pictures.entries().stream().filter(wanted).findFirst().flatMap(this::match);
    }

    private Optional<MatchedFrame> match(TimedImage picture) {
        return depthFor(picture).flatMap(depth -> poses.match(picture, depth));
    }

    private Optional<TimedImage> depthFor(TimedImage picture) {
        return depths.nearest(picture.time(), DEPTH_WITHIN_S + ROUNDING_S);
    }

    private static boolean addsTo(MatchedFrame last, MatchedFrame next) {
        double waited = next.picture().time() - last.picture().time() + ROUNDING_S;
        return waited >= SHORTEST_INTERVAL_S
                && (waited >= LONGEST_INTERVAL_S
                        || last.colourPose().distanceTo(next.colourPose()) >= MOVED_M
                        || last.colourPose().degreesTo(next.colourPose()) >= TURNED_DEG);
    }
}
