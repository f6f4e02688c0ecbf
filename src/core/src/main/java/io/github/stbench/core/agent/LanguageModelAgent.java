package io.github.stbench.core.agent;

import io.github.stbench.Usage;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.identity.IdentityJson;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** An agent that calls a language model, and so may run up a bill. */
public interface LanguageModelAgent extends AgentUnderTest {

    /** The id that its usage is reported and priced under. */
    String model();

    /** As they are in force, with the defaults filled in. */
    ModelOptions options();

    /** False only where it is known to run on this machine. */
    boolean mayBill();

    Usage.Tokens forecast(int frames, int questions);

    @Override
    default Hosting kind() {
        return Hosting.LANGUAGE_MODEL;
    }

    @Override
    default Map<String, String> parameters() {
        Map<String, String> parameters = new HashMap<>();
        Optional.ofNullable(options().reasoning()).ifPresent(effort -> parameters.put(AgentIdentity.REASONING, effort));
        Optional.ofNullable(options().compactAt())
                .ifPresent(tokens -> parameters.put(IdentityJson.COMPACT_AT, tokens.toString()));
        memoryName().ifPresent(name -> parameters.put(IdentityJson.MEMORY, name));
        return parameters;
    }

    Optional<String> memoryName();

    @Override
    default boolean textOnly() {
        return options().textOnly();
    }

    /** The model has nothing but what we send it. */
    @Override
    default String sandbox() {
        return "in-process";
    }
}
