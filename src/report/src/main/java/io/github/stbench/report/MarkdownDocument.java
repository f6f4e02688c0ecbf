package io.github.stbench.report;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.report.text.TextTable;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** An ASCII Markdown document. Everything put into it is text: nothing an agent wrote can become markup. */
final class MarkdownDocument {
    /** An underscore inside a word and a bracket without a link are harmless, and both are common here. GitHub makes links of bare addresses. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*<>|&~]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|(?<=])[(\\[:]|:(?=//)|(?<=(?i:www))\\.");

    private final StringJoiner blocks = new StringJoiner("\n\n", "", "\n");

    static String escape(String text) {
        return MARKUP.matcher(Text.oneLine(text, 2000))
                .replaceAll("\\\\$0")
                .codePoints()
                .mapToObj(c -> c < 128 ? Character.toString(c) : "&#" + c + ";")
                .collect(joining());
    }

    void heading(int level, String text) {
        blocks.add("#".repeat(level) + " " + escape(text));
    }

    void paragraph(String text) {
        blocks.add(escape(text));
    }

    void notice(String text) {
        blocks.add("*** " + escape(text) + " ***");
    }

    void list(List<String> items) {
        blocks.add(items.stream().map(item -> "- " + escape(item)).collect(joining("\n")));
    }

    void table(TextTable table) {
        blocks.add(String.join("\n", table.markdown(MarkdownDocument::escape)));
    }

    @Override
    public String toString() {
        return blocks.toString();
    }
}
