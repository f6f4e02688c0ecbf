package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.json.OptionalKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file of {@code private/index}, named by the id of a shift or a case. A reader sees neither until this file exists. */
public sealed interface IndexEntry {
    List<String> LENGTHS = List.of("short", "medium", "long");

    @JsonProperty
    String kind();

    static IndexEntry read(LocatedJson file) {
        return file.get("kind").oneOf("case", "script").equals("case")
                ? file.bind(OfCase.class)
                : file.bind(OfShift.class);
    }

    /** It repeats the timeline's {@link TimelineFile.ShiftHeader}. */
    @JsonPropertyOrder("kind")
    record OfShift(
            String map,
            @OptionalKey @Nullable Long seed,
            @OptionalKey @Nullable Integer take,
            String robot,
            String job,
            @OptionalKey @Nullable Integer tasks,
            @OptionalKey @Nullable String split)
            implements IndexEntry {

        public OfShift {
            InvalidFieldException.ifEmpty("map", map);
            InvalidFieldException.ifEmpty("robot", robot);
            InvalidFieldException.ifEmpty("job", job);
        }

        public static OfShift of(TimelineFile timeline) {
            TimelineFile.ShiftHeader shift = timeline.episode();
            int tasks = timeline.ego().tasks().size();
            return new OfShift(shift.map(), shift.seed(), shift.take(), shift.robot(), shift.job(), tasks, "test");
        }

        @Override
        public String kind() {
            return "script";
        }
    }

    @JsonPropertyOrder("kind")
    record OfCase(
            String script,
            @OptionalKey @Nullable Integer a,
            @OptionalKey @Nullable Integer b,
            String length) implements IndexEntry {

        public OfCase {
            InvalidFieldException.unlessId("script", script);
            InvalidFieldException.unlessOneOf("length", length, LENGTHS);
        }

        public static OfCase of(CaseHeader header) {
            return new OfCase(
                    header.script(), header.a(), header.b(), CaseHeader.lengthOf(header.b() - header.a() + 1));
        }

        @Override
        public String kind() {
            return "case";
        }
    }
}
