package io.github.stbench.core.run;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.Stamp;
import io.github.stbench.core.stream.StreamOptions;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.List;

/**
 * What to run.
 *
 * @param cases in the order that results list them
 * @param resume whether cases that the folder holds as finished are kept
 */
public record RunPlan(
        SystemUnderTest system,
        Dataset dataset,
        List<CaseInfo> cases,
        StreamOptions options,
        int workers,
        Timeouts timeouts,
        boolean resume) {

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
