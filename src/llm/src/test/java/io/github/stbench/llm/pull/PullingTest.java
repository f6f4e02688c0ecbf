package io.github.stbench.llm.pull;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.mcp.ToolContentBlock;
import io.github.stbench.llm.mcp.ToolReply;
import io.github.stbench.llm.prompt.MessageText;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.Plays;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of the two tools, as an MCP client meets them. */
@Timeout(120)
class PullingTest {
    private static final String FIVE = "{\"type\": \"number\", \"value\": 5}";

    @TempDir
    Path out;

    @Test
    void itemsComeInOrderWithQuestionsBesideTheirFrame() throws Exception {
        try (Guest guest = new Guest(out)) {
            List<List<String>> items = guest.pullTo(MessageText.END).stream()
                    .filter(item -> !item.get(0).startsWith("error"))
                    .toList();

            assertThat(items.get(0).get(0))
                    .startsWith("You are the brain of a home helper robot")
                    .contains("Task 0 begins at 2026-12-04T07:12:00.0.");
            assertThat(items.stream().map(List::size)).containsExactly(1, 2, 2, 2, 2, 3, 1, 1, 2, 3, 1);
            assertThat(items.stream().filter(item -> item.size() > 1).map(item -> item.get(1)))
                    .isEqualTo(Plays.pictures());
            assertThat(items.get(5).get(0)).startsWith("[k4 ");
            assertThat(items.get(5).get(2))
                    .contains("now is step 4", "Q1: Free travel", "Answer type number", "more likely right");
            assertThat(items.get(9).get(2)).startsWith("The job is done");
            assertThat(out.resolve("rows.jsonl"))
                    .as("written before the end is told")
                    .exists();
            assertThat(guest.pull()).containsExactly(MessageText.END);
        }
    }

    @Test
    void anOpenQuestionGetsOneReminderAndThenFailsWithoutAFault() throws Exception {
        try (Guest guest = new Guest(out)) {
            guest.pullTo("Q1: ");
            assertThat(guest.pull().get(0)).startsWith("error: still open: Q1");
            assertThat(guest.submit("Q1", FIVE)).isEqualTo("ok");
            guest.pullTo(MessageText.END);

            CaseResult.Played played = (CaseResult.Played) guest.leave().orElseThrow();
            assertThat(played.finished()).isTrue();
            assertThat(Plays.scores(played)).containsExactly(1.0, -1.0, -1.0, -1.0);
            assertThat(played.questions().get(1).answerText()).isEqualTo("none (no_submit)");
            assertThat(played.summary().failures()).isEmpty();
            assertThat(JsonFiles.document(out.resolve("summary.json"))
                            .get("sandbox")
                            .text())
                    .isEqualTo("none");
        }
    }

    @Test
    void aWrongLabelIsNoTryAndAnAnswerIsFinal() throws Exception {
        try (Guest guest = new Guest(out)) {
            assertThat(guest.submit("Q1", FIVE)).startsWith("error: no question is open");
            guest.pullTo("Q1: ");

            assertThat(guest.submit("Q2", FIVE)).endsWith("the labels are Q1");
            assertThat(guest.call("submit_answer", "{}").get(0)).endsWith("the labels are Q1");
            assertThat(guest.submit("Q1", "5")).contains("not a JSON object", "one more try");
            assertThat(guest.submit(" q1", FIVE)).isEqualTo("ok");
            assertThat(guest.submit("Q1", Diligent.UNKNOWN)).contains("cannot be changed");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"label\": \"Q1\", \"type\": \"number\", \"value\": 5}",
                "{\"label\": \"Q1\", \"answer\": \"{\\\"type\\\": \\\"number\\\", \\\"value\\\": 5}\"}"
            })
    void anAnswerMayComeFlatOrAsText(String arguments) throws Exception {
        try (Guest guest = new Guest(out)) {
            guest.pullTo("Q1: ");
            assertThat(guest.call("submit_answer", arguments)).containsExactly("ok");
            guest.pullTo(MessageText.END);

            assertThat(Plays.scores(guest.leave().orElseThrow())).startsWith(1.0);
        }
    }

    @Test
    void callsForOneItemAreLimited() throws Exception {
        try (Guest guest = new Guest(out)) {
            guest.pullTo("Q1: ");
            for (int call = 0; call < 100; call++) {
                assertThat(guest.submit("Q9", FIVE)).contains("no such label");
            }

            assertThat(guest.submit("Q1", FIVE)).contains("too many calls");
            guest.pullTo("Q1: ");
            assertThat(guest.submit("Q1", Diligent.UNKNOWN)).isEqualTo("ok");
        }
    }

    @Test
    void noiseAndUnknownRequestsDoNotEndTheSession() throws Exception {
        try (Guest guest = new Guest(out)) {
            Stream.of("", "hello", "[1]", "{}", "null").forEach(guest::send);

            assertThat(guest.request("frames/skip", "{}").at("/error/code").asInt())
                    .isEqualTo(-32601);
            assertThat(guest.request("tools/call", "{\"name\": \"read_gold\"}").has("error"))
                    .isTrue();
            assertThat(guest.request("ping", "{}").get("result")).isEmpty();
            assertThat(guest.request("tools/list", "{}").at("/result/tools").findValuesAsText("name"))
                    .containsExactly("next_frame", "submit_answer");
            assertThat(guest.leave()).isEmpty();
            assertThat(out).isEmptyDirectory();
        }
    }

    @Test
    void aClientThatLeavesEarlyGetsNoScore() throws Exception {
        try (Guest guest = new Guest(out)) {
            guest.pullTo("[k2 ");

            assertThat(guest.leave().orElseThrow().status()).isEqualTo("ended: observe: TransportError: error");
        }
    }

    @Test
    void aSecondPullIsRefusedWhileOneWaitsAndADroppedOneTakesNoItem() throws Exception {
        FrameFeed feed = new FrameFeed(
                new JournalRecorder(),
                Optional.empty(),
                new PromptLeakScanner(Case.read(Plays.DATASET, Plays.info()), Plays.DATASET));
        Callable<ToolReply> pull = () -> feed.tools().get(0).handler().call(Json.object());
        FutureTask<ToolReply> first = new FutureTask<>(pull);
        DaemonThreads.start("pull", first);
        feed.awaitPull();

        assertThat(pull.call().noted()).containsExactly("error: another call of next_frame is still waiting");
        feed.dropPull();
        feed.offer(new FeedItem(
                "task", 0, List.of(new ToolContentBlock.Words("Go.")), Optional.empty(), Optional.empty()));

        assertThat(first.get().isError()).isTrue();
        assertThat(pull.call().noted()).containsExactly("Go.");
    }

    @Test
    void withoutPicturesAFrameIsOneBlockOfText() throws Exception {
        try (Guest guest = new Guest(Plays.DATASET, Plays.info(), StreamWrappers.NONE, true, out.resolve("text"))) {
            assertThat(guest.pullTo("[k0 ").get(1)).singleElement().asString().hasLineCount(1);
        }
        StreamWrappers detections = StreamWrappers.of(Map.of("channel", "detections"));
        try (Guest guest = new Guest(Plays.DATASET, Plays.info(), detections, false, out.resolve("detections"))) {
            assertThat(guest.pullTo("[k0 ").get(1))
                    .singleElement()
                    .asString()
                    .containsPattern("\n\\d+ detections?\n  \\w+: attributes \\{.*center_map \\[")
                    .doesNotContain("\"d\"");
            guest.pullTo(MessageText.END);
        }
    }

    @Test
    void ourOwnWordingPassesTheLeakScanForEveryJob() throws Exception {
        for (CaseInfo info : CaseIndex.read(Plays.DATASET)) {
            try (Guest guest = new Guest(Plays.DATASET, info, StreamWrappers.NONE, false, out.resolve(info.id()))) {
                guest.pullTo(MessageText.END);
                assertThat(guest.leave().orElseThrow().status()).isEqualTo("complete");
            }
        }
    }

    @Test
    void aLeakIsNotSentAndVoidsTheCase() throws Exception {
        Path dataset = out.resolve("data");
        Disk.copy(Plays.DATASET, dataset, file -> true);
        Path questions = new CaseFiles(dataset, Plays.CASE).questions();
        Files.writeString(questions, Files.readString(questions).replace("the red book", "the red book E0006"));

        try (Guest guest = new Guest(dataset, Plays.info(), StreamWrappers.NONE, false, out.resolve("run"))) {
            assertThat(guest.pullTo("broken off").toString()).doesNotContain("E0006");

            assertThat(guest.leave().orElseThrow())
                    .isInstanceOfSatisfying(
                            CaseResult.Invalid.class,
                            invalid -> assertThat(invalid.cause()).hasMessageContaining("E0006"));
            assertThat(out.resolve("run/rows.jsonl")).doesNotExist();
        }
    }
}
