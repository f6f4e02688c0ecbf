package io.github.stbench.core.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Frame;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.robot.DepthSensor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseStreamTest {
    private static final LocatedJson EXPECTED =
            JsonFiles.document(Conformance.FOLDER.resolve("official-layout.expected.json"));

    static List<String> caseIds() {
        return EXPECTED.get("cases").keys();
    }

    @Test
    void theCaseThatAsksNothingIsNotListed() {
        assertThat(CaseIndex.read(Conformance.DATASET))
                .extracting(CaseInfo::id)
                .containsExactlyElementsOf(new TreeSet<>(caseIds()));
    }

    @ParameterizedTest
    @MethodSource("caseIds")
    void sendsTheExpectedMessages(String id) {
        List<JsonNode> sent = stream(id, StreamWrappers.NONE).messages().stream()
                .<JsonNode>map(message -> message.toJson().without(List.of("session", "brief")))
                .toList();
        // Node equality also tells 97 from 97.0, as a Python agent would.
        assertThat(sent).containsExactlyElementsOf(expected(id, "messages"));
    }

    @ParameterizedTest
    @MethodSource("caseIds")
    void showsTheExpectedPicturesAndHeaders(String id) {
        List<Frame> frames = stream(id, StreamWrappers.NONE).frames().stream()
                .map(frame -> frame.forAgent(DepthSensor.inMillimetres(0, 10)))
                .toList();
        assertThat(frames)
                .extracting(Frame::header)
                .containsExactlyElementsOf(expected(id, "headers")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        assertThat(frames)
                .allSatisfy(frame -> assertThat(Conformance.DATASET.resolve(
                                expected(id, "frames").get(frame.k()).asText()))
                        .hasBinaryContent(frame.jpeg()));
    }

    @ParameterizedTest
    @MethodSource("caseIds")
    void reordersAndRekeysDetections(String id) {
        CaseStream stream = stream(id, StreamWrappers.of(Map.of("channel", "detections")));
        List<LocatedJson> stored = JsonFiles.lines(stream.source().files().detections());
        assertThat(stream.frames()).isNotEmpty().allSatisfy(step -> {
            Map<String, ObjectNode> byStoredKey = stored.get(
                            stream.source().window().k0() + step.k())
                    .node()
                    .get("detections")
                    .valueStream()
                    .collect(toMap(found -> found.get("d").asText(), JsonNode::deepCopy));
            List<ObjectNode> wanted = expected(id, "detection_keys")
                    .get(step.k())
                    .valueStream()
                    .map(keys -> byStoredKey
                            .get(keys.get(0).asText())
                            .put("d", keys.get(1).asText()))
                    .toList();
            assertThat(sent(step).get("detections")).containsExactlyElementsOf(wanted);
            assertThat(sent(step).has("rgb")).isFalse();
        });
    }

    @ParameterizedTest
    @CsvSource({"0.0005, 0.0005", "0.00005, 5e-05", "12000000.0, 12000000.0", "1.5e16, 1.5e+16", "-0.0, -0.0"})
    void spellsNumbersAsPythonDoes(double value, String spelt) {
        assertThat(PythonJson.dumps(Json.array(value, 1))).isEqualTo("[" + spelt + ", 1.0]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rgb_pose", "detections"})
    void aFrameComesOffTheWireAsItWentOn(String channel, @TempDir Path workdir) {
        CaseStream stream = stream(Conformance.SHORT_CASE, StreamWrappers.of(Map.of("channel", channel)));

        assertThat(stream.frames()).isNotEmpty().allSatisfy(frame -> {
            WireFrame.files(frame).forEach((name, image) -> Disk.write(workdir.resolve(name), image.bytes()));
            StreamedFrame received = JsonFiles.parse(Json.line(sent(frame)).getBytes(UTF_8), workdir)
                    .bind(WireFrame.class)
                    .received(workdir, stream.source().rig().lens());

            assertThat(sent(received)).isEqualTo(sent(frame));
            assertThat(received.header()).isEqualTo(frame.header());
            assertThat(WireFrame.files(received))
                    .hasSize(1)
                    .allSatisfy(
                            (name, image) -> assertThat(workdir.resolve(name)).hasBinaryContent(image.bytes()));
        });
    }

    @Test
    void onlyTheFirstBriefSetsTheScene() {
        List<String> briefs = briefs(stream("b54c0b1a53c39523", StreamWrappers.NONE));
        assertThat(briefs.get(0))
                .contains("home helper robot", "furnished home", "most room", "After the job", "unknown");
        assertThat(briefs.subList(1, 3)).allMatch(brief -> brief.matches("(Carry|Bring) something from the [^.]+\\."));
        assertThat(briefs(stream("531ecc280ffacf49", StreamWrappers.NONE)).get(0))
                .contains("drop point Square")
                .doesNotContain("After the job");
    }

    @Test
    void theNeutralBriefHidesAssignmentsAndSubgoals() {
        CaseStream stream = stream("b54c0b1a53c39523", StreamWrappers.of(Map.of("brief", "neutral")));
        assertThat(briefs(stream))
                .allSatisfy(brief -> assertThat(brief).contains("ordinary work").doesNotContain("something from"));
        assertThat(stream.frames()).noneMatch(step -> sent(step).has("subgoal"));
    }

    @Test
    void withoutDuringQuestionsADroneCaseIsRefused() {
        StreamWrappers endOnly = StreamWrappers.of(Map.of("during", "off"));
        assertThat(stream(Conformance.SHORT_CASE, endOnly).questions())
                .extracting(CaseQuestion::when)
                .containsExactly(QuestionTiming.END);
        assertThatThrownBy(() -> stream("c708cb2305fc7e19", endOnly)).hasMessageContaining("no question to ask");
    }

    private static CaseStream stream(String id, StreamWrappers options) {
        return options.streamOf(Case.read(Conformance.DATASET, Conformance.info(id)));
    }

    private static JsonNode sent(StreamedFrame frame) {
        return new MessageToAgent.Observe(frame).toJson().get("steps").get(0);
    }

    private static List<String> briefs(CaseStream stream) {
        return stream.messages().stream()
                .filter(MessageToAgent.NewTask.class::isInstance)
                .map(message -> ((MessageToAgent.NewTask) message).brief())
                .toList();
    }

    private static JsonNode expected(String id, String part) {
        return EXPECTED.get("cases").get(id).get(part).node();
    }
}
