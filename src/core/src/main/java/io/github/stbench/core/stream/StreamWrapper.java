package io.github.stbench.core.stream;

import io.github.stbench.Sensor;
import java.util.Map;
import java.util.Set;

/** A change to what agents are sent. It leaves the dataset, and so every gold, as it is. */
public interface StreamWrapper {
    /**
     * All that sets this wrapper apart, by the names of its {@link StreamOption options}. It becomes part of the run's identity,
     * and the latency fork builds the wrapper again from it.
     */
    Map<String, String> settings();

    /**
     * The changed stream.
     *
     * @param seed for all chance; it depends on the case and the settings alone, so every repeat, shard and fork gets the same
     */
    CaseStream wrap(CaseStream inner, long seed);

    /** What the changed frames carry, which must be known before any case is generated or downloaded. */
    default Set<Sensor> sensors(Set<Sensor> inner) {
        return inner;
    }
}
