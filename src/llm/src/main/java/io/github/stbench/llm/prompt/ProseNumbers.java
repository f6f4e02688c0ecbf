package io.github.stbench.llm.prompt;

import io.github.stbench.core.Text;
import java.math.BigDecimal;

final class ProseNumbers {
    private ProseNumbers() {}

    /** To the millimetre, without trailing zeros. */
    static String plain(double value) {
        return BigDecimal.valueOf(Text.round(value, 3)).stripTrailingZeros().toPlainString();
    }
}
