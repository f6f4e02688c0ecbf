package io.github.stbench.core.dataset;

import org.jspecify.annotations.Nullable;

/**
 * Which questions a run was asked. Runs with different fingerprints do not compare.
 *
 * @param suite the generated suite's name; null for any other dataset, as is the seed
 */
public record Provenance(@Nullable String suite, @Nullable Long seed, String fingerprint) {

    public String text() {
        return (suite == null ? "dataset folder" : "generated suite " + suite + ", seed " + seed) + " (fingerprint "
                + fingerprint + ")";
    }
}
