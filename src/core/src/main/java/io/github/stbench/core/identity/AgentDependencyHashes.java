package io.github.stbench.core.identity;

import io.github.stbench.core.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A hash of each thing beside its code that an agent answers from, by a name fit for a message.
 *
 * @param byName empty where none was recorded
 */
public record AgentDependencyHashes(Map<String, String> byName) {
    public static final AgentDependencyHashes NONE = new AgentDependencyHashes(Map.of());

    /** Starts the name of an input that counts only if both runs have it: a stray file or package may come and go. */
    public static final String FILE = "the file ";

    public static final String PACKAGE = "the package ";

    /** All else that an agent could read. Few do, and it differs between machines, so it keeps no run from going on. */
    public static final String BACKGROUND = "the environment";

    /** Stands for the hash of what changed while the run went on, as the agent's own log does. */
    public static final String CHANGING = "changing";

    public AgentDependencyHashes {
        byName = Collections.unmodifiableMap(new TreeMap<>(byName));
    }

    List<String> differingFrom(AgentDependencyHashes other) {
        if (byName.isEmpty() || other.byName.isEmpty()) {
            return List.of();
        }
        return RunIdentity.keysOfEither(byName, other.byName)
                .filter(name -> !name.equals(BACKGROUND) && !isChanging(name) && !other.isChanging(name))
                .filter(name -> !(name.startsWith(FILE) || name.startsWith(PACKAGE))
                        || (byName.containsKey(name) && other.byName.containsKey(name)))
                .filter(name -> !Objects.equals(byName.get(name), other.byName.get(name)))
                .toList();
    }

    /** Why an agent with these inputs may not be that of an earlier run, though nothing is known to differ. */
    public Optional<String> doubtSince(AgentDependencyHashes earlier) {
        if (earlier.byName.isEmpty()) {
            return Optional.empty();
        }
        return RunIdentity.keysOfEither(byName, earlier.byName)
                .filter(name -> !Objects.equals(byName.get(name), earlier.byName.get(name)))
                .map(name -> Text.oneLine(name, 200)
                        + (earlier.isChanging(name) ? " changed during the run" : " has changed"))
                .findFirst();
    }

    private boolean isChanging(String name) {
        return CHANGING.equals(byName.get(name));
    }
}
