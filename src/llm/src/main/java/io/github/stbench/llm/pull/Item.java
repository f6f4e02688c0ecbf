package io.github.stbench.llm.pull;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.stream.Message;
import io.github.stbench.core.stream.SensorFrame;
import io.github.stbench.llm.mcp.Block;
import io.github.stbench.llm.prompt.Senses;
import io.github.stbench.llm.prompt.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one call of {@code next_frame} returns.
 *
 * @param kind {@code task}, {@code frame}, {@code ask}, {@code frame_ask} or {@code end}
 * @param k the step of its frame or questions, else of the last frame before it
 * @param sheet its questions
 */
record Item(String kind, int k, List<Block> blocks, Optional<Sheet> sheet) {

    static Item text(String kind, int k, String text) {
        return new Item(kind, k, List.of(new Block.Words(text)), Optional.empty());
    }

    static Item frame(SensorFrame frame, Senses senses) {

        List<Block> blocks = switch (senses) {
            case PICTURES -> List.of(new Block.Words(frame.header()), Block.Picture.ofJpeg(frame.jpeg()));
            case TEXT_ONLY -> List.of(new Block.Words(frame.header()));
            case DETECTIONS ->
                List.of(new Block.Words(frame.header() + "\n"
                        + Wording.detections(frame.sensors().detections().orElseThrow())));
        };
        return new Item("frame", frame.k(), blocks, Optional.empty());
    }

    static Item ask(Message.Ask ask, Sheet sheet) {
        return new Item(
                "ask", ask.k(), List.of(new Block.Words(Wording.ask(ask, sheet.questions()))), Optional.of(sheet));
    }

    /** This frame with the questions that follow it, which saves the model a call. */
    Item with(Item ask) {
        return new Item(
                "frame_ask",
                k,
                Stream.concat(blocks.stream(), ask.blocks.stream()).toList(),
                ask.sheet);
    }

    String text() {
        return blocks.stream()
                .filter(Block.Words.class::isInstance)
                .map(Block::noted)
                .collect(joining("\n"));
    }
}
