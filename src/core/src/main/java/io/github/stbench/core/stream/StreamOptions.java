package io.github.stbench.core.stream;

/**
 * The levers that change what an agent gets.
 *
 * @param during whether questions are asked during the job too, or only after it
 */
public record StreamOptions(Channel channel, Brief brief, boolean during) {
    public static final StreamOptions DEFAULT = new StreamOptions(Channel.RGB_POSE, Brief.CORRECT, true);
}
