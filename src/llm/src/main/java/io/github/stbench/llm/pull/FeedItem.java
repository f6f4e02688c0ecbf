package io.github.stbench.llm.pull;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.llm.mcp.ToolContentBlock;
import io.github.stbench.llm.mcp.ToolContentBlock.PictureBlock;
import io.github.stbench.llm.mcp.ToolContentBlock.Words;
import io.github.stbench.llm.prompt.MessageText;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one call of {@code next_frame} returns.
 *
 * @param kind {@code task}, {@code frame}, {@code ask}, {@code frame_ask} or {@code end}
 * @param k the number of its frame, or of the last frame before it
 * @param pending its questions
 */
record FeedItem(String kind, int k, List<ToolContentBlock> blocks, Optional<PendingQuestions> pending) {

    static FeedItem text(String kind, int k, String text) {
        return new FeedItem(kind, k, List.of(new Words(text)), Optional.empty());
    }

    static FeedItem frame(StreamedFrame frame, ModelFrameInputMode senses) {

        List<ToolContentBlock> blocks = switch (senses) {
            case PICTURES -> List.of(new Words(frame.header()), PictureBlock.ofJpeg(frame.jpeg()));
            case TEXT_ONLY -> List.of(new Words(frame.header()));
            case DETECTIONS ->
                List.of(new Words(frame.header() + "\n"
                        + MessageText.detections(frame.sensors().detections().orElseThrow())));
        };
        return new FeedItem("frame", frame.k(), blocks, Optional.empty());
    }

    static FeedItem ask(MessageToAgent.Ask ask, PendingQuestions pending) {
        Words text = new Words(MessageText.ask(ask, pending.questions()));
        return new FeedItem("ask", ask.k(), List.of(text), Optional.of(pending));
    }

    /** This frame with the questions that follow it, which saves the model a call. */
    FeedItem with(FeedItem ask) {
        return new FeedItem(
                "frame_ask",
                k,
                Stream.concat(blocks.stream(), ask.blocks.stream()).toList(),
                ask.pending);
    }

    String text() {
        return blocks.stream()
                .filter(Words.class::isInstance)
                .map(ToolContentBlock::noted)
                .collect(joining("\n"));
    }
}
