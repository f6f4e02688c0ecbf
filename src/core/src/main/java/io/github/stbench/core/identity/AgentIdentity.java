package io.github.stbench.core.identity;

import io.github.stbench.core.SecretRedactor;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Who answered.
 *
 * @param parameters the options that it was given, such as a language model's effort
 * @param code a hash; null where it was not recorded
 * @param sandbox what kept it from the golds
 * @param inputs what else it answered from
 */
public record AgentIdentity(
        String name,
        Map<String, String> parameters,
        @Nullable String code,
        String sandbox,
        AgentDependencyHashes inputs) {
    /** The parameter that holds a language model's effort. */
    public static final String REASONING = "reasoning";

    /** For a baseline, which judges any agent and so records none. */
    static final AgentIdentity UNRECORDED = new AgentIdentity("not recorded", Map.of(), null, "not recorded");

    public AgentIdentity {
        name = SecretRedactor.hideTyped(name);
        Map<String, String> sorted = new TreeMap<>(parameters);
        // With its name before it, since that may be all that marks a value as a secret.
        sorted.replaceAll(
                (key, value) -> SecretRedactor.hideTyped(key + "=" + value).replaceFirst("^[^=]*=", ""));
        parameters = Collections.unmodifiableMap(sorted);
    }

    /** One whose inputs are not recorded. */
    public AgentIdentity(String name, Map<String, String> parameters, @Nullable String code, String sandbox) {
        this(name, parameters, code, sandbox, AgentDependencyHashes.NONE);
    }

    String parameter(String key) {
        return parameters.getOrDefault(key, "default");
    }
}
