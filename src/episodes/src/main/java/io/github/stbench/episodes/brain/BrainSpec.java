package io.github.stbench.episodes.brain;

import io.github.stbench.core.agent.ModelOptions;
import java.util.List;

/**
 * A brain as a user names it.
 *
 * @param classPath where a Java brain's classes are, beyond the loader that resolves it
 * @param passedVariables of this process's environment, which a brain's own process is to get as well
 */
public record BrainSpec(String text, List<String> classPath, List<String> passedVariables, ModelOptions model) {
    public static BrainSpec of(String text) {
        return new BrainSpec(text, List.of(), List.of(), ModelOptions.NONE);
    }
}
