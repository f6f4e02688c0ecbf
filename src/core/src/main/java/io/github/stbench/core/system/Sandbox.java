package io.github.stbench.core.system;

import io.github.stbench.core.Word;

/** What a user's agent runs in. */
public enum Sandbox implements Word {
    NONE,
    DOCKER,
    BUBBLEWRAP
}
