package io.github.stbench.core.dataset;

import io.github.stbench.core.Word;

/** When a question is asked. */
public enum When implements Word {
    DURING,
    END
}
