package io.github.stbench.llm.pull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.prompt.MessageText;
import io.github.stbench.llm.scripted.Diary;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Move;
import io.github.stbench.llm.scripted.Plays;
import io.github.stbench.llm.scripted.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
    @TempDir
    Path temp;

    @Test
    void recordsAreCarriedAndTheStoreIsKept() throws Exception {
        try (Guest guest = visit(Diary.options(temp, null, true, null))) {
            assertThat(guest.pull().get(0)).contains(Diary.GUIDE);
            guest.pull();
            assertThat(guest.call("latest", "{}")).containsExactly("the diary ends at 0.");
            assertThat(guest.call("next_frame", "{\"memory\": {\"photo\": 0}}"))
                    .endsWith("diary: {\"kept\":{\"photo\":0}}");
            guest.pullTo(MessageText.END);
        }

        List<LocatedJson> fed = JsonFiles.lines(temp.resolve("out/diary-store/diary.jsonl"));
        assertThat(fed).flatMap(LocatedJson::keys).startsWith("start", "task", "observe", "record", "observe");
        LocatedJson step = fed.get(2).get("observe").get("steps").list().get(0);
        assertThat(step.get("pose").keys()).containsExactly("pos", "yaw_deg");
        assertThat(step.get("camera").keys()).containsExactly("pos", "rot", "pitch_deg");
        assertThat(Path.of(step.get("rgb").text())).isAbsolute().doesNotExist();
        assertThat(temp.resolve("out/diary-store/cache")).doesNotExist();
    }

    @Test
    void aFeedThatBreaksEndsTheCaseWithItsLastWords() throws Exception {
        Guest guest = visit(Diary.options(temp, null, true, null));
        guest.pull();
        guest.call("next_frame", "{\"memory\": {\"break\": true}}");

        assertThat(guest.leave().orElseThrow().status()).endsWith("TransportError: memory");
        assertThat(temp.resolve("out/mcp.calls.jsonl")).content().contains("memory_failed", "the diary is torn");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "diary"     | "stbench" | neither stbench nor codex
            {store}     | here      | must name {store}
            "sense" *:  | "feed":   | feed
            guide.md    | lost.md   | lost.md
            """)
    void aBadDescriptionIsRefused(String part, String replacement, String why) throws IOException {
        ModelOptions options = Diary.options(temp, null, false, null);
        Path spec = Path.of(options.memory());
        Disk.write(spec, Files.readString(spec).replaceAll(part.replace("{", "\\{"), replacement));

        assertThatThrownBy(() -> Plays.agent("claude:sonnet", options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(why);
    }

    @Test
    void aCancelledPullConsumesNothing() throws Exception {
        try (Guest guest = new Guest(temp)) {
            guest.pull();
            List<String> tooLate = guest.pull();
            guest.send(
                    "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/cancelled\", \"params\": {\"requestId\": 3}}");

            assertThat(guest.pull()).isEqualTo(tooLate);
            assertThat(guest.pull().get(0)).contains("[k1 ");
            guest.pullTo(MessageText.END);
        }
    }

    @Test
    void aChatModelCallsItsMemoryAndNoRequestGrowsWithTheCase() throws Exception {
        try (ModelServer server = new ModelServer()) {
            String call =
                    "\"tool_calls\": [{\"id\": \"c\", \"type\": \"function\", \"function\": {\"name\": \"latest\", \"arguments\": \"{}\"}}]";
            server.follow(request -> request.latest().contains("the diary ends")
                    ? new Move.Say(Diligent.UNKNOWN)
                    : Move.Raw.chat(call, "tool_calls", 1000, 10));

            CaseResult played = Plays.play(
                    Plays.agent("openai:m", Diary.options(temp, server.baseUrlFor("openai:"), false, null)),
                    Duration.ofMinutes(1),
                    temp.resolve("out"));

            assertThat(played.finished()).isTrue();
            assertThat(server.requests()).hasSize(2 * (7 + 4)).allMatch(Request::guided);
            assertThat(server.requests())
                    .filteredOn(request -> request.latest().contains("worth remembering"))
                    .map(Request::pictures)
                    .isEqualTo(Plays.pictures().stream().map(List::of).toList());
            assertThat(server.requests().get(9).latest()).contains("the diary ends at 4.");
        }
    }

    /** The floor straight ahead is where the camera's own geometry puts it. */
    @Test
    void theExampleNotebookMarksRecallsAndDraws() throws Exception {
        String python = System.getenv("STBENCH_TEST_PYTHON");
        assumeTrue(python != null || System.getenv("CI") != null, "needs NumPy and Pillow in STBENCH_TEST_PYTHON");
        Path example = Path.of("../../examples").toRealPath();
        Disk.copy(example.resolve("memory"), temp, file -> file.endsWith("guide.md"));
        Disk.write(
                temp.resolve("memory.json"),
                Files.readString(example.resolve("memory/memory.json"))
                        .replace("\"python3\"", Json.line(python) + ", \"-B\"")
                        .replace("examples", example.toString()));
        Case source = Case.read(Plays.DATASET, Plays.info());
        Camera camera = StoredCaseStream.of(source).frames().get(0).pose().camera();
        Pixel low = new Pixel(camera.lens().width() / 4.0, camera.lens().height() - 1);
        Point place = camera.floorPoint(low).orElseThrow();
        String at = "(" + Text.fixed(place.x(), 2) + ", " + Text.fixed(place.y(), 2) + ")";

        try (Guest guest = visit(new ModelOptions(
                null, false, null, null, temp.resolve("memory.json").toString(), null))) {
            guest.pullTo("[k0 ");
            assertThat(guest.call("mark", Json.line(Map.of("name", "Red mug", "u", low.u(), "v", low.v())))
                            .get(0))
                    .contains(at);
            guest.pull();
            assertThat(guest.call("recall", "{\"name\": \"mug\"}").get(0)).contains("red mug at " + at + ", k0");
            assertThat(guest.call("frames_showing", Json.line(Map.of("x", place.x(), "y", place.y(), "last", 0))))
                    .hasSize(3)
                    .startsWith("1 frames match");
            assertThat(guest.call("top_down", "{}"))
                    .hasSize(2)
                    .first()
                    .asString()
                    .contains("at 0 degrees left");
            assertThat(guest.call("mark", "{\"name\": \"sky\", \"u\": 0, \"v\": -900}")
                            .get(0))
                    .contains("never meets");
            guest.pullTo(MessageText.END);
        }
    }

    private Guest visit(ModelOptions options) throws IOException {
        return new Guest(Plays.DATASET, Plays.info(), StreamWrappers.NONE, options, temp.resolve("out"));
    }
}
