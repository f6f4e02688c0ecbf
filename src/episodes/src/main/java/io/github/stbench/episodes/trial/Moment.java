package io.github.stbench.episodes.trial;

import io.github.stbench.episodes.world.Located;
import io.github.stbench.episodes.world.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code episode/frames.jsonl}.
 *
 * @param t simulated seconds
 * @param picture the camera's, as a path within the trial's folder; only some moments have one
 */
public record Moment(
        int i,
        double t,
        int step,
        Spot robot,
        double tiltDeg,
        boolean contact,
        List<Located> things,
        @Nullable String picture) {}
