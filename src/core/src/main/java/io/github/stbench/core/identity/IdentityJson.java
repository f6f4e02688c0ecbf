package io.github.stbench.core.identity;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.LocatedJson;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run's identity in its files. What the Python tool knows has that tool's keys; every other setting is in {@code stream}, and
 * every other parameter in {@code parameters}. Repeats are not written, since the scores show them.
 */
public final class IdentityJson {
    /** The Python tool's memory server, by name. */
    public static final String MEMORY = "memory";

    /** The tokens at which the Python tool had a model's context compacted. */
    public static final String COMPACT_AT = "compact_at";

    private IdentityJson() {}

    /** The keys that open a run's results and a case's summary. */
    public static ObjectNode write(RunIdentity identity) {
        AgentIdentity agent = identity.agent();
        ObjectNode json = Json.object()
                .put("system", agent.name())
                .put("sandbox", agent.sandbox())
                .put("reasoning", agent.parameters().get(AgentIdentity.REASONING));
        Optional.ofNullable(agent.parameters().get(MEMORY)).ifPresent(name -> json.put(MEMORY, name));
        Optional.ofNullable(agent.parameters().get(COMPACT_AT))
                .ifPresent(tokens -> json.put(COMPACT_AT, Long.parseLong(tokens)));
        putOthers(json, "parameters", agent.parameters(), List.of(AgentIdentity.REASONING, MEMORY, COMPACT_AT));
        json.put("agent_code", agent.code());
        // Not an object, in which a name such as "the package tiktoken" would make its hash look like a secret.
        agent.inputs()
                .byName()
                .forEach((name, hash) -> json.withArrayProperty("agent_inputs").add(hash + " " + name));
        return json.setAll(writeWithoutAgent(identity));
    }

    /** The keys of a baseline's header. */
    public static ObjectNode writeWithoutAgent(RunIdentity identity) {
        NonDefaultStreamSettings stream = identity.stream();
        ObjectNode json = Json.object()
                .putPOJO("dataset", identity.dataset())
                .put("channel", stream.get(NonDefaultStreamSettings.CHANNEL))
                .put("brief", stream.get(NonDefaultStreamSettings.BRIEF))
                .put("during", !stream.isChanged(NonDefaultStreamSettings.DURING))
                .put("text_only", stream.isChanged(NonDefaultStreamSettings.TEXT_ONLY));
        putOthers(json, "stream", stream.changes(), NonDefaultStreamSettings.ORIGINAL);
        return json;
    }

    public static RunIdentity read(LocatedJson json) {
        Map<String, String> parameters = others(json, "parameters");
        json.find("reasoning").ifPresent(effort -> parameters.put(AgentIdentity.REASONING, effort.text()));
        json.find(MEMORY).ifPresent(server -> parameters.put(MEMORY, server.text()));
        json.find(COMPACT_AT).ifPresent(tokens -> parameters.put(COMPACT_AT, String.valueOf(tokens.integer())));
        String name = json.get("system").text();
        String code = json.find("agent_code").map(LocatedJson::text).orElse(null);
        String sandbox = json.get("sandbox").text();
        return read(json, new AgentIdentity(name, parameters, code, sandbox, inputs(json)));
    }

    public static RunIdentity readWithoutAgent(LocatedJson json) {
        return read(json, AgentIdentity.UNRECORDED);
    }

    private static RunIdentity read(LocatedJson json, AgentIdentity agent) {
        Map<String, String> stream = others(json, "stream");
        stream.put(NonDefaultStreamSettings.CHANNEL, json.get("channel").text());
        stream.put(NonDefaultStreamSettings.BRIEF, json.get("brief").text());
        stream.put(NonDefaultStreamSettings.DURING, json.get("during").bool() ? "on" : "off");
        stream.put(NonDefaultStreamSettings.TEXT_ONLY, json.get("text_only").bool() ? "on" : "off");
        Optional<LocatedJson> dataset = json.find("dataset");
        dataset.ifPresent(known -> known.get("fingerprint").id());
        return new RunIdentity(
                agent,
                new NonDefaultStreamSettings(stream),
                dataset.map(known -> known.as(QuestionSetIdentity.class)).orElse(null),
                null);
    }

    private static AgentDependencyHashes inputs(LocatedJson json) {
        Map<String, String> hashes = new HashMap<>();
        for (String entry : json.listOrEmpty("agent_inputs", LocatedJson::text)) {
            String[] hashAndName = entry.split(" ", 2);
            hashes.put(hashAndName[hashAndName.length - 1], hashAndName[0]);
        }
        return new AgentDependencyHashes(hashes);
    }

    /** Writes nothing if there are no others. */
    private static void putOthers(ObjectNode json, String key, Map<String, String> values, List<String> elsewhere) {
        values.forEach((name, value) -> {
            if (!elsewhere.contains(name)) {
                json.withObjectProperty(key).put(name, value);
            }
        });
    }

    private static Map<String, String> others(LocatedJson json, String key) {
        Map<String, String> values = new HashMap<>();
        json.find(key)
                .ifPresent(object -> object.keys()
                        .forEach(name -> values.put(name, object.get(name).text())));
        return values;
    }
}
