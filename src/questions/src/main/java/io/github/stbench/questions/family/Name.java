package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.KnownThing;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What a question names: a real thing, or a description that fits nothing in the world. */
public record Name(Description description, Subject subject) {
    public static Name of(KnownThing entity) {
        return new Name(Description.of(entity), Subject.thing(entity));
    }

    static Name absent(Description description) {
        return new Name(description, new Subject.Absent(description));
    }

    /** The wording has {@code %s} where the name goes. */
    public Question question(String wording, Map<String, Object> otherSlots, Gold gold) {
        Map<String, Object> slots = new HashMap<>(otherSlots);
        slots.put("kind", description.kind().name());
        slots.put("attributes", description.attributes());
        return new Question(wording.formatted(description.words()), slots, Optional.of(subject), gold);
    }
}
