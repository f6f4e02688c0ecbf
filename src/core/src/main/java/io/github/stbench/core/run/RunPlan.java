package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.ShardOf;
import io.github.stbench.core.results.Stamp;
import io.github.stbench.core.stream.StreamOptions;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.ModelOptions;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.List;
import java.util.Optional;

/**
 * What to run.
 *
 * @param cases in the order that results list them
 * @param repeats how often each case is played, each time by a new agent
 * @param resume whether cases that the folder holds as finished are kept
 */
public record RunPlan(
        SystemUnderTest system,
        Surroundings surroundings,
        Dataset dataset,
        List<CaseInfo> cases,
        StreamOptions options,
        int repeats,
        int workers,
        Timeouts timeouts,
        boolean resume,
        Optional<SpendCap> spendCap,
        Optional<ShardOf> shard) {

    private static final int MAX_REPEATS = 50;

    /** The number, if a case can be played that often. */
    public static int requireRepeats(long repeats) {
        if (repeats < 1 || repeats > MAX_REPEATS) {
            throw new BadInputException("repeats must be from 1 to " + MAX_REPEATS + ", not " + repeats);
        }
        return (int) repeats;
    }

    Stamp stamp() {
        ModelOptions model = system instanceof LanguageModel language ? language.options() : ModelOptions.NONE;
        return new Stamp(
                system.name(),
                options.channel().word(),
                options.brief().word(),
                options.during(),
                system.sandbox(),
                model.reasoning(),
                model.textOnly());
    }
}
