package io.github.stbench.importer.source;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Set;

/** Reads an option whose value is numbers with commas between them. */
final class NumberListParser {
    private NumberListParser() {}

    static double[] parse(String option, String text, String form, Set<Integer> lengths) {
        String advice = option + " takes the numbers " + form + ", not \"" + Text.oneLine(text, 80) + "\"";
        String[] fields = text.split(",", -1);
        if (!lengths.contains(fields.length)) {
            throw new BadInputException(advice);
        }
        try {
            return Arrays.stream(fields)
                    .mapToDouble(field -> new BigDecimal(field.strip()).doubleValue())
                    .toArray();
        } catch (NumberFormatException e) {
            throw new BadInputException(advice, e);
        }
    }
}
