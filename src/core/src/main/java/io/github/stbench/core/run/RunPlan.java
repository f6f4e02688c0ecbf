package io.github.stbench.core.run;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.List;

/**
 * What to run.
 *
 * @param cases in the order that results list them
 */
public record RunPlan(
        SystemUnderTest system,
        Surroundings surroundings,
        Dataset dataset,
        List<CaseInfo> cases,
        CaseOptions options,
        Schedule schedule) {

    public RunPlan {
        options.requireSuits(system);
    }

    public int repeats() {
        return options.repeats();
    }

    /** Hashes the system's code, so it is worked out once for a run. */
    RunIdentity identity() {
        return new RunIdentity(
                new AgentIdentity(system.name(), system.parameters(), system.code(), system.sandbox()),
                options.settingsFor(system),
                dataset.provenance(),
                repeats());
    }
}
