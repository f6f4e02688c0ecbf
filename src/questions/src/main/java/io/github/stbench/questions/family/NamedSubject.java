package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.ThingDescription;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What a question names: a real thing, or a description that fits nothing in the world. */
public record NamedSubject(ThingDescription description, QuestionSubject subject) {
    public static NamedSubject of(IdentifiedThing entity) {
        return new NamedSubject(ThingDescription.of(entity), QuestionSubject.thing(entity));
    }

    static NamedSubject absent(ThingDescription description) {
        return new NamedSubject(description, new QuestionSubject.Absent(description));
    }

    /** The wording has {@code %s} where the name goes. */
    public QuestionWithGold question(String wording, Map<String, Object> otherSlots, ComputedGold gold) {
        Map<String, Object> slots = new HashMap<>(otherSlots);
        slots.put("kind", description.kind().name());
        slots.put("attributes", description.attributes());
        return new QuestionWithGold(wording.formatted(description.words()), slots, Optional.of(subject), gold);
    }
}
