package io.github.stbench.core.agent;

import io.github.stbench.Params;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Notes which params an agent reads, since one that it ignores would label a run that it did not change. */
final class ReadTrackingParams implements Params {
    private final Map<String, String> values;
    private final Set<String> asked = ConcurrentHashMap.newKeySet();

    ReadTrackingParams(AgentParams params) {
        this.values = params.values();
    }

    @Override
    public Optional<String> text(String key) {
        asked.add(key);
        return Optional.ofNullable(values.get(key));
    }

    <T> T requireAllReadBy(T agent) {
        for (String key : values.keySet()) {
            if (!asked.contains(key)) {
                throw new BadInputException(
                        "the agent did not read the param " + key + OptionValueParser.hint(key, asked)
                                + "; correct its name, or read it while the agent is built");
            }
        }
        return agent;
    }
}
