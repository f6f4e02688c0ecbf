package io.github.stbench.importer.source;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.importer.ImportOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Builds the options that a test gives. */
public final class Given {
    public static final SourceOptions NOTHING =
            new SourceOptions(Optional.empty(), Optional.empty(), Optional.empty(), Map.of());

    private Given() {}

    public static SourceOptions with(SourceOptions base, Intrinsics given) {
        return new SourceOptions(Optional.of(given), base.distortion(), base.depthScale(), base.bag());
    }

    public static SourceOptions with(SourceOptions base, Distortion given) {
        return new SourceOptions(base.intrinsics(), Optional.of(given), base.depthScale(), base.bag());
    }

    public static SourceOptions withDepthScale(SourceOptions base, double unitsPerMetre) {
        return new SourceOptions(base.intrinsics(), base.distortion(), Optional.of(unitsPerMetre), base.bag());
    }

    public static SourceOptions with(SourceOptions base, BagOption option, String value) {
        Map<BagOption, String> more = new HashMap<>(base.bag());
        more.put(option, value);
        return new SourceOptions(base.intrinsics(), base.distortion(), base.depthScale(), more);
    }

    public static ImportOptions forHelper(SourceOptions source) {
        return new ImportOptions(BuiltInRobots.HELPER, Optional.empty(), source, Optional.empty(), Optional.empty());
    }
}
