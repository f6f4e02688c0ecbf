package io.github.stbench.core.agent;

import io.github.stbench.core.LowerCaseEnum;

public enum SandboxKind implements LowerCaseEnum {
    NONE,
    DOCKER,
    BUBBLEWRAP
}
