package io.github.stbench.core.run;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.scoring.CellWeights;
import java.util.List;

/**
 * What to run.
 *
 * @param cases in the order that results list them
 */
public record RunPlan(
        AgentUnderTest agent,
        GoldFolders goldFolders,
        Dataset dataset,
        List<CaseInfo> cases,
        CaseOptions options,
        SchedulingOptions schedule) {

    public RunPlan {
        options.requireSuits(agent);
    }

    /** In real time, cases that shared the computer would be charged for each other's work. */
    int workers() {
        return options.wrappers().realTime().isPresent() ? 1 : schedule.workers();
    }

    public int repeats() {
        return options.repeats();
    }

    /** Hashes the agent's code, so it is worked out once for a run. */
    RunIdentity identity() {
        return new RunIdentity(
                new AgentIdentity(agent.name(), agent.parameters(), agent.code(), agent.sandbox()),
                options.settingsFor(agent),
                dataset.provenance(),
                repeats());
    }

    public RunPlan weighted(CellWeights weights) {
        return new RunPlan(
                agent,
                goldFolders,
                new Dataset(dataset.reader(), dataset.provenance(), weights),
                cases,
                options,
                schedule);
    }
}
