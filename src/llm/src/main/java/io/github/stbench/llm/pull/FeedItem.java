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
 * @param sensed the task or frame in it, for a memory
 */
record FeedItem(
        String kind,
        int k,
        List<ToolContentBlock> blocks,
        Optional<PendingQuestions> pending,
        Optional<MessageToAgent> sensed) {
    static FeedItem end(int k) {
        return new FeedItem("end", k, List.of(new Words(MessageText.END)), Optional.empty(), Optional.empty());
    }

    static FeedItem task(int k, MessageToAgent.NewTask task) {
        return new FeedItem(
                "task", k, List.of(new Words(MessageText.task(task.toTask()))), Optional.empty(), Optional.of(task));
    }

    static FeedItem frame(MessageToAgent.Observe observe, ModelFrameInputMode senses) {
        StreamedFrame frame = observe.frame();
        Words header = new Words(frame.header()
                + frame.sensors()
                        .detections()
                        .map(found -> "\n" + MessageText.detections(found))
                        .orElse(""));
        return new FeedItem(
                "frame",
                frame.k(),
                senses.hasPictures() ? List.of(header, PictureBlock.ofJpeg(frame.jpeg())) : List.of(header),
                Optional.empty(),
                Optional.of(observe));
    }

    static FeedItem ask(MessageToAgent.Ask ask, PendingQuestions pending) {
        Words text = new Words(MessageText.ask(ask, pending.questions()));
        return new FeedItem("ask", ask.k(), List.of(text), Optional.of(pending), Optional.empty());
    }

    /** This frame with the questions that follow it, which saves the model a call. */
    FeedItem with(FeedItem ask) {
        return new FeedItem(
                "frame_ask",
                k,
                Stream.concat(blocks.stream(), ask.blocks.stream()).toList(),
                ask.pending,
                sensed);
    }

    FeedItem openingWith(String prompt) {
        return new FeedItem(kind, k, List.of(new Words(prompt + "\n\n" + text())), pending, sensed);
    }

    String text() {
        return blocks.stream()
                .filter(Words.class::isInstance)
                .map(ToolContentBlock::noted)
                .collect(joining("\n"));
    }
}
