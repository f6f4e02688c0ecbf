package io.github.stbench.core.agent;

import io.github.stbench.core.LowerCaseEnum;

/** What a user's agent runs in. */
public enum SandboxKind implements LowerCaseEnum {
    NONE,
    DOCKER,
    BUBBLEWRAP
}
