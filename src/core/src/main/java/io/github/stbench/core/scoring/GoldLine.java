package io.github.stbench.core.scoring;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.NullableKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code gold.jsonl}.
 *
 * @param gold an answer; a list may add {@code dont_care}
 * @param tolerances its keys depend on the credit
 * @param subjects what it is about, such as {@code e:} and an entity's id
 * @param evidenceK the shift's frames that it rests on
 * @param entities the one that each of those shows, or none at all
 */
public record GoldLine(
        String qid,
        String family,
        ObjectNode gold,
        Answerability slice,
        @NullableKey @Nullable String answerClass,
        @NullableKey @Nullable Double rangeM,
        String credit,
        @NullableKey @Nullable JsonNode region,
        ObjectNode tolerances,
        @NullableKey @Nullable String metric,
        NowOrMemory scope,
        @NullableKey @Nullable String reference,
        boolean critical,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> subjects,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Integer> evidenceK,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> entities,
        @NullableKey @Nullable Double ageS,
        @NullableKey @Nullable String ageBand) {

    public GoldLine {
        InvalidFieldException.unlessId("qid", qid);
        InvalidFieldException.ifEmpty("family", family);
        if (ageBand != null) {
            InvalidFieldException.unlessOneOf("age_band", ageBand, AgeBand.words());
        }
    }
}
