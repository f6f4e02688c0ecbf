package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.Provenance;
import io.github.stbench.core.json.Json;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that must be equal for two sets of cases to make one run.
 *
 * @param agentCode a hash of the system's code; null in the Python tool's results, as is the dataset
 * @param repeats how often each case is played; null in results without a finished case
 */
public record Setup(
        Stamp stamp,
        @Nullable String agentCode,
        @Nullable Provenance dataset,
        @Nullable Integer repeats) {

    /** The first way in which another setup differs from this one. What either does not record cannot differ. */
    public Optional<String> differenceFrom(Setup other) {
        JsonNode theirs = Json.MAPPER.valueToTree(other.stamp);
        Optional<String> lever = Json.MAPPER
                .valueToTree(stamp)
                .propertyStream()
                .filter(own -> !own.getValue().equals(theirs.get(own.getKey())))
                .map(own -> "the " + own.getKey() + " differs: " + own.getValue() + " and " + theirs.get(own.getKey()))
                .findFirst();
        if (lever.isPresent()) {
            return lever;
        }
        if (agentCode != null && other.agentCode != null && !agentCode.equals(other.agentCode)) {
            return Optional.of("the agent's code has changed");
        }
        if (repeats != null && other.repeats != null && !repeats.equals(other.repeats)) {
            return Optional.of("the repeats differ: " + repeats + " and " + other.repeats);
        }
        return dataDifferenceFrom(other);
    }

    public Optional<String> dataDifferenceFrom(Setup other) {
        return dataset != null
                        && other.dataset != null
                        && !dataset.fingerprint().equals(other.dataset.fingerprint())
                ? Optional.of("the questions differ: " + dataset.text() + " and " + other.dataset.text())
                : Optional.empty();
    }
}
