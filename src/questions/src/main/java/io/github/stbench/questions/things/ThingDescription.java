package io.github.stbench.questions.things;

import java.util.Map;
import java.util.Optional;

/** How a question or a subgoal names a thing: a tracked one by colour and kind, clutter by kind alone. */
public record ThingDescription(ThingKind kind, Optional<NamedColour> colour) {
    /** Kinds whose bare name would be unclear or ungrammatical; the colour goes at the star. */
    private static final Map<String, String> PHRASES =
            Map.of("glass", "*drinking glass", "shoes", "pair of *shoes", "dumbbells", "pair of *dumbbells");

    public static ThingDescription of(IdentifiedThing entity) {
        return new ThingDescription(
                entity.kind(), entity.colour().filter(colour -> entity.role() == ThingMobility.TRACKED));
    }

    /** The words that follow "the". */
    public String words() {
        return PHRASES.getOrDefault(kind.name(), "*" + kind.words())
                .replace("*", colour.map(value -> value.word() + " ").orElse(""));
    }

    public Map<String, String> attributes() {
        return colour.map(value -> Map.of("color", value.word())).orElse(Map.of());
    }
}
