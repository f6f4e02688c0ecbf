package io.github.stbench.episodes.trial;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a brain ran and exited, apart from what it did to the world.
 *
 * @param time until the episode ended
 * @param exitCode null if it threw, or had to be stopped
 * @param thrown by the brain itself
 */
public record BrainRunOutcome(
        Duration time, @Nullable Integer exitCode, @Nullable Throwable thrown) {}
