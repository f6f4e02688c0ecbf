package io.github.stbench.core.results;

import org.jspecify.annotations.Nullable;

/**
 * What was run, and how. Results with different stamps never share a folder.
 *
 * @param reasoning a language model's effort
 */
public record Stamp(
        String system,
        String channel,
        String brief,
        boolean during,
        String sandbox,
        @Nullable String reasoning,
        boolean textOnly) {}
