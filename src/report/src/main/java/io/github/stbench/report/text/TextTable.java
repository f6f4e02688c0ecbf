package io.github.stbench.report.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Rows of cells, laid out for a terminal or as Markdown. The first row is the header. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(Object... header) {
        row(header);
    }

    public void row(Object... cells) {
        rows.add(Arrays.stream(cells).map(String::valueOf).toList());
    }

    /** The header first. */
    public List<List<String>> cells() {
        return List.copyOf(rows);
    }

    public List<String> plain() {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> pad(Text.oneLine(row.get(column), 80), column))
                        .collect(joining("  "))
                        .stripTrailing())
                .toList();
    }

    public List<String> markdown(UnaryOperator<String> escape) {
        List<String> lines = rows.stream()
                .map(row -> row.stream().map(escape).collect(joining(" | ", "| ", " |")))
                .collect(toCollection(ArrayList::new));
        lines.add(1, "|" + " --- |".repeat(rows.get(0).size()));
        return lines;
    }

    private String pad(String cell, int column) {
        int width = rows.stream()
                .mapToInt(row -> Text.oneLine(row.get(column), 80).length())
                .max()
                .orElseThrow();
        return cell + " ".repeat(Math.max(0, width - cell.length()));
    }
}
