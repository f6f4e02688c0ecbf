package io.github.stbench.questions.asking;

import io.github.stbench.core.json.Json;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.KnownThing;

/** What a question is about. No two questions of a case may share it, or one would hint at the other. */
public sealed interface Subject {
    /** As a gold row lists it. */
    String key();

    default boolean overlaps(Subject other) {
        return equals(other);
    }

    static Subject thing(KnownThing entity) {
        return new Keyed("e:" + entity.label());
    }

    /** Whoever was seen in frame {@code k}. */
    static Subject sighting(int k) {
        return new Keyed("a:" + k);
    }

    /** A thing, or a person's sighting. */
    record Keyed(String key) implements Subject {}

    /** A description that fits nothing in the world. */
    record Absent(Description description) implements Subject {
        @Override
        public String key() {
            return "d:" + description.kind().name() + "/" + Json.line(description.attributes());
        }
    }

    /** The surroundings in some frames, both ends included. */
    record Frames(int first, int last) implements Subject {
        @Override
        public String key() {
            return "w:" + first + (first == last ? "" : "-" + last);
        }

        @Override
        public boolean overlaps(Subject other) {
            return other instanceof Frames frames && frames.first <= last && first <= frames.last;
        }
    }
}
