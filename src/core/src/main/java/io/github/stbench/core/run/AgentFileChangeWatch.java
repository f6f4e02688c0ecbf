package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.identity.AgentDependencyHashes;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.StoredRun;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * An agent's inputs in the course of a run. One that changes meanwhile is most likely the agent's own output, so it is marked,
 * and does not keep the run from going on later.
 */
final class AgentFileChangeWatch {
    private final AgentDependencyCollector inputs;
    private final Map<String, String> stampsAtStart;
    private AgentDependencyHashes hashes;

    AgentFileChangeWatch(AgentUnderTest agent) {
        this.inputs = agent.inputs();
        this.stampsAtStart = inputs.stamps();
        this.hashes = inputs.hashes();
    }

    synchronized AgentDependencyHashes hashes() {
        return hashes;
    }

    /** Marks the inputs that have changed, and tells whether any is new among them. */
    synchronized boolean noteChanges() {
        Map<String, String> stamps = inputs.stamps();
        return mark(name -> !Objects.equals(stamps.get(name), stampsAtStart.get(name)));
    }

    /**
     * Goes on from the run in a folder, whose cases are kept.
     *
     * @throws BadInputException if nothing is left to play, so that its scores would pass for those of an agent that may be
     *     another by now
     */
    synchronized void resume(RunFolder folder, boolean allFinished) {
        AgentDependencyHashes earlier =
                StoredRun.open(folder.path()).results().identity().agent().inputs();
        Optional<String> doubt =
                inputs.codeIsKnown() ? hashes.doubtSince(earlier) : Optional.of("a command can run any code");
        if (allFinished && doubt.isPresent()) {
            throw new BadInputException(folder.path() + " holds all these cases, finished, and nothing tells whether"
                    + " the agent is still the same, since " + doubt.get()
                    + "; start afresh to play them again, or read the earlier scores with stbench view or gate");
        }
        mark(name -> AgentDependencyHashes.CHANGING.equals(earlier.byName().get(name)));
    }

    private boolean mark(Predicate<String> changing) {
        Map<String, String> marked = new TreeMap<>(hashes.byName());
        stampsAtStart.keySet().stream()
                .filter(changing)
                .forEach(name -> marked.put(name, AgentDependencyHashes.CHANGING));
        boolean anyNew = !marked.equals(hashes.byName());
        hashes = new AgentDependencyHashes(marked);
        return anyNew;
    }
}
