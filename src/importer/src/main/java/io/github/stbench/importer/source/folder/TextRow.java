package io.github.stbench.importer.source.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** A line of a text file whose fields are set apart by spaces, tabs, commas or semicolons. */
record TextRow(Path file, int line, String text) {
    private static final int FILE_BYTES = 512 << 20;
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z},;\"\\uFEFF]+");

    /** As C, Python and Visual C++ print them. */
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan.*|inf|infinity|1\\.#.*)");

    /** Hands over each row, leaving out empty lines and those that start with {@code #}. */
    static void forEach(Path file, Consumer<TextRow> action) {
        forEach(file, action, skipped -> {});
    }

    /** The same, with a second receiver for the lines that are left out. */
    static void forEach(Path file, Consumer<TextRow> action, Consumer<TextRow> comments) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            InputLimits.requireAtMost(file, FILE_BYTES);
            int number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                TextRow row = new TextRow(file, ++number, line);
                (row.holdsData() ? action : comments).accept(row);
            }
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** The numbers of a file that holds one square matrix, row by row. */
    static double[] matrix(Path file, int side) {
        DoubleStream.Builder found = DoubleStream.builder();
        forEach(file, row -> row.fields().forEach(field -> found.add(row.number(field))));
        double[] numbers = found.build().toArray();
        if (numbers.length != side * side) {
            throw new BadInputException(file + ": holds " + Text.count(numbers.length, "number") + ", not the "
                    + side * side + " of a " + side + " by " + side + " matrix; if it is cut short, copy it again");
        }
        return numbers;
    }

    List<String> fields() {
        return SEPARATORS.splitAsStream(text).filter(field -> !field.isEmpty()).toList();
    }

    /** Refuses a row with other fields than those named, such as {@code "timestamp filename"}. */
    List<String> fields(List<String> names) {
        List<String> fields = fields();
        if (fields.size() != names.size()) {
            throw error("has " + Text.count(fields.size(), "field") + ", not the " + names.size() + " of \""
                    + String.join(" ", names) + "\"; mend or remove it, or copy the file again if it is cut short");
        }
        return fields;
    }

    /** NaN for any number that is not finite. */
    double number(String field) {
        try {
            return new BigDecimal(field).doubleValue();
        } catch (NumberFormatException e) {
            if (NOT_FINITE.matcher(field).matches()) {
                return Double.NaN;
            }
            throw error("has \"" + Text.oneLine(field, 40) + "\" where a number belongs; mend it, or start the line"
                    + " with # if it is a heading");
        }
    }

    BadInputException error(String problem) {
        return new BadInputException(file + ": line " + line + " " + problem);
    }

    private boolean holdsData() {
        Matcher leading = SEPARATORS.matcher(text);
        int start = leading.lookingAt() ? leading.end() : 0;
        return start < text.length() && text.charAt(start) != '#';
    }
}
