package io.github.stbench.questions.asking;

import io.github.stbench.core.json.Json;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.ThingDescription;

/** What a question is about. No two questions within some hours may share it, or one would hint at the other. */
public sealed interface QuestionSubject {
    /** As a gold row lists it. */
    String key();

    default boolean overlaps(QuestionSubject other) {
        return equals(other);
    }

    static QuestionSubject thing(IdentifiedThing entity) {
        return new Keyed("e:" + entity.label());
    }

    /** Whoever was seen in frame {@code k}. */
    static QuestionSubject sighting(int k) {
        return new Keyed("a:" + k);
    }

    /** One that stays taken for the whole case, rather than for some hours. */
    record Lasting(String key) implements QuestionSubject {}

    /** A thing, or a person's sighting. */
    record Keyed(String key) implements QuestionSubject {}

    /** A description that fits nothing in the world. */
    record Absent(ThingDescription description) implements QuestionSubject {
        @Override
        public String key() {
            return "d:" + description.kind().name() + "/" + Json.line(description.attributes());
        }
    }

    /** The surroundings in some frames, both ends included. */
    record Frames(int first, int last) implements QuestionSubject {
        @Override
        public String key() {
            return "w:" + first + (first == last ? "" : "-" + last);
        }

        @Override
        public boolean overlaps(QuestionSubject other) {
            return other instanceof Frames frames && frames.first <= last && first <= frames.last;
        }
    }
}
