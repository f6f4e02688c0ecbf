package io.github.stbench.core.run;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Index;
import io.github.stbench.core.results.ShardOf;
import io.github.stbench.core.results.Stamp;
import io.github.stbench.core.stream.StreamOptions;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What to run.
 *
 * @param cases in the order that results list them
 * @param resume whether cases that the folder holds as finished are kept
 */
public record RunPlan(
        SystemUnderTest system,
        Surroundings surroundings,
        Dataset dataset,
        List<CaseInfo> cases,
        StreamOptions options,
        int workers,
        Timeouts timeouts,
        boolean resume,
        Optional<SpendCap> spendCap,
        Optional<ShardOf> shard) {

    /** Every case of a folder, afresh and one at a time. */
    public static RunPlan of(SystemUnderTest system, Path data, Path out) {
        return new RunPlan(
                system,
                new Surroundings(data, data, out),
                Dataset.open(data),
                Index.read(data),
                StreamOptions.DEFAULT,
                1,
                Timeouts.PROTOCOL,
                false,
                Optional.empty(),
                Optional.empty());
    }

    Stamp stamp() {
        return new Stamp(
                system.name(),
                options.channel().word(),
                options.brief().word(),
                options.during(),
                system.sandbox(),
                null,
                false);
    }
}
