package io.github.stbench.core.drawing;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Box;
import io.github.stbench.Drawing;
import io.github.stbench.Point;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.json.Json;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the drawing of an agent in another process, which is held to the same limits as one in this JVM. */
public final class DrawingReader {
    private static final Pattern RUN = Pattern.compile("(\\d{1,6})([a-j_])");

    private DrawingReader() {}

    public static AgentDrawing read(JsonNode reply) {
        return DrawingRecorder.record(drawing -> {
            drawing.note(
                    reply.has("error")
                            ? "[draw failed: " + reply.get("error").asText() + "]"
                            : reply.path("note").asText(""));
            reply.path("marks").forEach(mark -> draw(mark, drawing));
        });
    }

    private static void draw(JsonNode mark, Drawing drawing) {
        String text = mark.path("text").asText("");
        JsonNode px = mark.path("px");
        switch (OptionValueParser.pick(
                "type of mark", mark.path("type").asText(), List.of("point", "label", "line", "box", "grid"))) {
            case "point" -> drawing.point(point(mark.path("xy")));
            case "label" -> drawing.label(point(mark.path("xy")), text);
            case "line" ->
                drawing.line(Json.values(mark.path("points"))
                        .map(DrawingReader::point)
                        .toList());
            case "box" ->
                drawing.box(
                        new Box(number(px.path(0)), number(px.path(1)), number(px.path(2)), number(px.path(3))), text);
            default -> grid(mark, drawing);
        }
    }

    /** From a list of rows, or from runs as a drawing keeps them. */
    private static void grid(JsonNode mark, Drawing drawing) {
        Point corner = point(mark.path("xy"));
        double size = number(mark.path("cell_m"));
        JsonNode rows = mark.path("rows");
        if (rows.isArray()) {
            drawing.grid(
                    corner,
                    size,
                    rows.path(0).size(),
                    rows.size(),
                    (column, row) -> number(rows.get(row).path(column)));
            return;
        }
        StringBuilder levels = new StringBuilder();
        for (Matcher run = RUN.matcher(mark.path("runs").asText());
                run.find() && levels.length() <= DrawingRecorder.MOST_CELLS; ) {
            levels.append(run.group(2).repeat(Integer.parseInt(run.group(1))));
        }
        int columns = Math.max(1, mark.path("columns").asInt());
        drawing.grid(corner, size, columns, levels.length() / columns, (column, row) -> {
            char level = levels.charAt(row * columns + column);
            return level == DrawingRecorder.UNSEEN
                    ? Double.NaN
                    : (double) (level - DrawingRecorder.FREE) / DrawingRecorder.LEVELS;
        });
    }

    private static Point point(JsonNode pair) {
        return new Point(number(pair.path(0)), number(pair.path(1)));
    }

    private static double number(JsonNode value) {
        return value.isNumber() || value.isBoolean() ? value.asDouble() : Double.NaN;
    }
}
