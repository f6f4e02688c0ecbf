package io.github.stbench.questions.reader;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Query;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Locale;
import java.util.Optional;

/** The values in a question's wording, which scripted agents get so that they need not parse it. */
public record QuestionSlots(JsonNode json) {
    public String kind() {
        return json.path("kind").asText();
    }

    public Optional<String> colour() {
        return Optional.ofNullable(json.at("/attributes/color").textValue());
    }

    public Query.Direction direction() {
        return Query.Direction.valueOf(json.path("direction").asText().toUpperCase(Locale.ROOT));
    }

    public int task() {
        return json.path("task").asInt();
    }

    public Vec2 centre() {
        return new Vec2(json.at("/centre/0").asDouble(), json.at("/centre/1").asDouble());
    }

    /** Whether a detection is of the thing that the question names. */
    public boolean fit(DetectedThing detection) {
        return detection.kind().equals(kind()) && (colour().isEmpty() || colour().equals(detection.colour()));
    }
}
