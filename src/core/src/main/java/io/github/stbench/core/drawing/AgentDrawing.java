package io.github.stbench.core.drawing;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.json.Xy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an agent drew beside one answer. */
public record AgentDrawing(String note, List<DrawnMark> marks) {
    public static final AgentDrawing BLANK = new AgentDrawing("", List.of());

    /**
     * One mark, with the keys of its type.
     *
     * @param type point, label, line, grid or box
     * @param xy a grid's south-west corner
     * @param px a box's left, top, right and bottom
     * @param runs a grid's cells row by row from the south, as counts that are each followed by a letter: {@code a} for free to
     *     {@code j} for occupied, or {@code _} for unseen
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record DrawnMark(
            String type,
            @Nullable Xy xy,
            @Nullable String text,
            @Nullable List<Xy> points,
            @Nullable List<Double> px,
            @Nullable Double cellM,
            @Nullable Integer columns,
            @Nullable String runs) {}
}
