package io.github.stbench.importer.source;

import java.util.Locale;

/** What a user can name for a bag, and for no other source. */
public enum BagOption {
    COLOUR_TOPIC,
    DEPTH_TOPIC,
    COLOUR_INFO_TOPIC,
    DEPTH_INFO_TOPIC,
    POSE_TOPIC,
    WORLD_FRAME,
    BASE_FRAME,
    COLOUR_FRAME,
    DEPTH_FRAME,
    PYTHON;

    /** As the command takes it and messages name it, such as {@code --colour-topic}. */
    public String flag() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
