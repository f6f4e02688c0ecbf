package io.github.stbench.sample;

import java.util.Map;
import java.util.Optional;

/** Roughly how wide and tall a kind of thing is, which is all the agent has to tell a mug from a bag. */
record EverydaySize(double width, double height) {
    private static final Map<String, EverydaySize> OF_KIND = Map.ofEntries(
            Map.entry("glass", new EverydaySize(0.07, 0.12)),
            Map.entry("bottle", new EverydaySize(0.07, 0.2)),
            Map.entry("mug", new EverydaySize(0.1, 0.1)),
            Map.entry("toy", new EverydaySize(0.15, 0.1)),
            Map.entry("bowl", new EverydaySize(0.15, 0.05)),
            Map.entry("plant", new EverydaySize(0.15, 0.25)),
            Map.entry("book", new EverydaySize(0.2, 0.03)),
            Map.entry("plate", new EverydaySize(0.2, 0.03)),
            Map.entry("shoes", new EverydaySize(0.25, 0.05)),
            Map.entry("towel", new EverydaySize(0.4, 0.05)),
            Map.entry("bag", new EverydaySize(0.35, 0.3)),
            Map.entry("box", new EverydaySize(0.45, 0.25)));

    static Optional<EverydaySize> of(String kind) {
        return Optional.ofNullable(OF_KIND.get(kind));
    }

    /** About 1 where a landmark stops being plausible. Heights are measured less well than widths. */
    double misfit(Landmark landmark) {
        return Math.hypot(
                Math.log(landmark.width() / width) / 0.3,
                (landmark.height() - height) / (0.03 + 0.2 * Math.max(width, height)));
    }
}
