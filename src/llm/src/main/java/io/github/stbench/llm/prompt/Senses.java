package io.github.stbench.llm.prompt;

import io.github.stbench.core.stream.Channel;

/** What a model gets of each frame, besides its header. */
public enum Senses {
    PICTURES,
    TEXT_ONLY,
    DETECTIONS;

    public static Senses of(Channel channel, boolean textOnly) {
        if (channel == Channel.DETECTIONS) {
            return DETECTIONS;
        }
        return textOnly ? TEXT_ONLY : PICTURES;
    }
}
