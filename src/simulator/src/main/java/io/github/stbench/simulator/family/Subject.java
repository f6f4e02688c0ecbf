package io.github.stbench.simulator.family;

import io.github.stbench.core.json.Json;
import io.github.stbench.simulator.question.Gold;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.world.Description;
import io.github.stbench.simulator.world.Entity;
import java.util.Map;

/**
 * What a question names: a real thing, or a description that fits nothing in the world.
 *
 * @param key as a gold row lists it
 */
record Subject(Description description, String key) {
    static final String ABSENT = "d:";

    static Subject of(Entity entity) {
        return new Subject(Description.of(entity), "e:" + entity.label());
    }

    static Subject absent(Description description) {
        return new Subject(description, ABSENT + description.kind().name() + "/" + Json.line(description.attributes()));
    }

    /** The wording has {@code %s} where the name goes. */
    Question question(String wording, Gold gold) {
        return new Question(
                wording.formatted(description.words()),
                Map.of("kind", description.kind().name(), "attributes", description.attributes()),
                key,
                gold);
    }
}
