package io.github.stbench.core.dataset;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which questions a run was asked. Runs with different fingerprints do not compare.
 *
 * @param suite the generated suite's name, such as {@code smoke} or, with the user's changes, {@code smoke+scanner}; null for any other dataset, as is the seed
 * @param seeds all of them, if several are pooled
 * @param revision the tag of an official release, if it is one
 */
public record QuestionSetIdentity(
        @Nullable String suite,
        @Nullable Long seed,
        String fingerprint,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String revision,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Long> seeds) {
    static final String CHANGED_BY = "+";

    public QuestionSetIdentity(@Nullable String suite, @Nullable Long seed, String fingerprint) {
        this(suite, seed, fingerprint, null, null);
    }

    /** Such as "1" or, for pooled seeds, "1,2,3". */
    public String seedText() {
        return seeds == null
                ? String.valueOf(seed)
                : seeds.stream().map(String::valueOf).collect(joining(","));
    }

    /** Whether its suite and seed alone make the dataset again. */
    @JsonIgnore
    public boolean isBuiltInSuite() {
        return suite != null && !suite.contains(CHANGED_BY);
    }

    public String text() {
        return (suite == null
                        ? "dataset folder"
                        : "generated suite " + suite + (seeds == null ? ", seed " : ", seeds ") + seedText())
                + " (fingerprint " + fingerprint + (revision == null ? "" : ", revision " + revision) + ")";
    }
}
