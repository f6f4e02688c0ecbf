package io.github.stbench.core.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Box;
import io.github.stbench.Point;
import io.github.stbench.core.json.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingRecorderTest {
    private static final Point ORIGIN = new Point(0, 0);

    @Test
    void whatIsOverALimitIsLeftOutAndCounted() {
        AgentDrawing drawn = DrawingRecorder.record(drawing -> {
            drawing.grid(ORIGIN, 1, Integer.MAX_VALUE, Integer.MAX_VALUE, (column, row) -> 0);
            drawing.line(Collections.nCopies(10_001, ORIGIN));
            drawing.point(new Point(Double.NaN, 0));
            IntStream.range(0, 1001).forEach(i -> drawing.label(ORIGIN, "x".repeat(5000)));
        });

        assertThat(drawn.marks()).hasSize(1000).allMatch(mark -> mark.text().length() < 110);
        assertThat(drawn.note()).contains("left out", "4 marks");
    }

    @Test
    void aDrawingThatFailsKeepsWhatItHasAndSaysWhy() {
        AgentDrawing drawn = DrawingRecorder.record(drawing -> {
            drawing.point(ORIGIN);
            throw new IllegalStateException("no ink\u001b[2J");
        });

        assertThat(drawn.marks()).hasSize(1);
        assertThat(drawn.note()).contains("draw failed", "no ink").doesNotContain("\u001b");
        assertThat(DrawingReader.read(Json.MAPPER.valueToTree(Map.of("marks", List.of(Map.of("type", "circle")))))
                        .note())
                .contains("no type of mark \"circle\"");
    }

    @Test
    void aDrawingCrossesTheWireUnchanged() {
        AgentDrawing drawn = DrawingRecorder.record(drawing -> {
            drawing.note("sure");
            drawing.grid(new Point(1, 2), 0.25, 3, 2, (column, row) -> row == 0 ? Double.NaN : column / 2.0);
            drawing.box(new Box(1, 2, 3, 4), "mug");
            drawing.line(List.of(ORIGIN, new Point(1, 1)));
        });

        assertThat(drawn.marks().get(0).runs()).isEqualTo("3_1a1f1j");
        assertThat(DrawingReader.read(Json.objectOf(drawn))).isEqualTo(drawn);
    }
}
