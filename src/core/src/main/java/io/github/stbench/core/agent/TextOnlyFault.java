package io.github.stbench.core.agent;

import io.github.stbench.core.Text;

/** A fault known only by its text: from another process, or an earlier run. */
public final class TextOnlyFault extends RuntimeException {
    public TextOnlyFault(String text) {
        super(Text.printable(text), null, false, false);
    }
}
