package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.AGENTS;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.needs;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Detection;
import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Sensor;
import io.github.stbench.Thing;
import io.github.stbench.Usage;
import io.github.stbench.cli.Fixtures.Exited;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SensorsTest {
    private static final String SENSER = AGENTS.resolve("senser/agent.py") + ":Senser";

    @TempDir
    Path temp;

    /** Holds each sensor against the camera's geometry, and remembers where it last saw each thing. */
    static final class Checker implements Agent {
        private final Map<Thing, Point> lastSeen = new HashMap<>();
        private String sensors = "";
        private double lowest = Double.MAX_VALUE;

        @Override
        public void observe(Frame frame) {
            sensors = Stream.of(Sensor.values()).filter(frame::has).toList().toString();
            if (frame.has(Sensor.DEPTH)) {
                DoubleStream heights = IntStream.range(0, 640)
                        .boxed()
                        .flatMapToDouble(column -> frame.depth().at(column, 479).stream()
                                .map(depth -> frame.camera()
                                        .pointAtDepth(Pixel.centreOf(column, 479), depth)
                                        .z()));
                lowest = Math.min(lowest, heights.min().orElse(lowest));
            } else {
                assertThatThrownBy(frame::depth).hasMessageContaining("add it to the run's sensors");
            }
            if (frame.has(Sensor.DETECTIONS)) {
                frame.detections()
                        .forEach(found ->
                                lastSeen.put(found.thing(), found.centre().onFloor()));
            } else {
                assertThatThrownBy(frame::detections).hasMessageContaining("no DETECTIONS");
            }
        }

        @Override
        public Answer answer(Question question) {
            return question.query().orElse(null) instanceof Query.ObjectWhere where
                            && lastSeen.containsKey(where.thing())
                    ? Answer.position(lastSeen.get(where.thing()))
                    : Answer.unknown();
        }

        @Override
        public Usage finish() {
            if (sensors.contains("DEPTH")) {
                assertThat(lowest).as("the floor").isCloseTo(0, within(0.02));
            }
            return Usage.none();
        }

        @Override
        public void draw(Question question, Drawing drawing) {
            drawing.note(sensors);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "picture; [PICTURE]",
                "Depth, DETECTIONS; [DEPTH, DETECTIONS]",
                "detections,picture; [PICTURE, DETECTIONS]"
            })
    void aJavaAgentGetsJustTheSensorsThatAreNamed(String sensors, String had) {
        String table =
                onSmoke(Checker.class.getName(), "run", "--sensors", sensors).out();

        assertThat(notes("run")).containsOnly(had);
        for (String shown : List.of(
                table,
                read("run/results.md"),
                read("run/view.html"),
                read("run/junit.xml"),
                read("run/metrics.txt"),
                read("run/benchmark-scores.json"))) {
            assertThat(shown.contains("privileged")).isEqualTo(!sensors.equals("picture"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "bubblewrap"})
    void aPythonAgentReachesDepthAndDetectionsOnlyWhenAskedFor(String sandbox) {
        needs("python3");
        needs("bwrap");
        onSmoke(SENSER, "plain", "--sandbox", sandbox);
        onSmoke(SENSER, "all", "--sandbox", sandbox, "--sensors", "picture,depth,detections", "--param", "radius=0.5");

        assertThat(notes("plain")).containsOnly("['rgb', '.jpg', '.json'] {}");
        assertThat(notes("all"))
                .containsOnly("['depth', 'detections', 'rgb', '.jpg', '.json', '.png'] {'radius': '0.5'}");
        assertThat(drawings("all").get(0).marks())
                .extracting(AgentDrawing.DrawnMark::type)
                .containsExactly("point", "line", "label", "box", "grid");
        assertThat(drawings("all").get(0).marks().get(4).runs()).isEqualTo("2a1_1j");
    }

    @Test
    void comparingTheTwoWaysSplitsTheLossAndSaysWhichIsPrivileged() {
        for (String sensors : List.of("picture", "detections")) {
            stbench(
                            "eval",
                            Checker.class.getName(),
                            "--select",
                            "robot=vacuum",
                            "--sensors",
                            sensors,
                            "--out",
                            temp.resolve(sensors))
                    .with(ExitCode.DONE);
        }

        assertThat(stbench("eval", "compare", temp.resolve("picture"), temp.resolve("detections"))
                        .with(ExitCode.DONE)
                        .out())
                .contains("B is privileged", "What perception cost")
                .containsPattern("\\| object_where \\| (0\\.[1-9]\\d+) \\| \\+\\1 .*\\| 0\\.000 \\|")
                .containsPattern("\\| tangle_ahead \\| 1.000 \\| \\+0.000 .*\\| 1.000 \\|");
        stbench("gate", temp.resolve("picture"), "--baseline", temp.resolve("baseline"), "--update")
                .with(ExitCode.DONE);
        assertThat(stbench("gate", temp.resolve("detections"), "--baseline", temp.resolve("baseline"))
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("the sensors differ");
    }

    @Test
    void theDetectorErrsAsOftenAndAsFarAsItIsTold() {
        Suite smoke = SuiteResolver.named("smoke", 1, CacheFolder.locate());
        List<CaseInfo> cases = smoke.cases().stream()
                .filter(info -> info.robot().equals("amr") && !info.length().equals("short"))
                .toList();
        Path root = smoke.prepare(cases, ProgressListener.SILENT);
        Function<String, List<Detection>> found = faults -> cases.stream()
                .map(info -> Case.read(root, info))
                .flatMap(source ->
                        StreamWrappers.of(Map.of("sensors", "detections", "detector", faults))
                                .streamOf(source)
                                .frames()
                                .stream())
                .flatMap(frame -> frame.forAgent(DepthSensor.inMillimetres(0, 1)).detections().stream())
                .toList();
        List<Detection> perfect = found.apply("misses=0");
        List<Detection> noisy = found.apply("noise = 0.1");
        int frames = smoke.frames(cases).values().stream().mapToInt(n -> n).sum();

        assertThat((double) found.apply("misses=0.3").size() / perfect.size()).isCloseTo(0.7, within(0.03));
        assertThat((double) (found.apply("FALSE=0.5").size() - perfect.size()) / frames)
                .isCloseTo(0.5, within(0.1));
        assertThat(Math.sqrt(IntStream.range(0, noisy.size())
                        .mapToDouble(i -> Math.pow(
                                noisy.get(i).centre().x()
                                        - perfect.get(i).centre().x(),
                                2))
                        .average()
                        .orElseThrow()))
                .isCloseTo(0.1, within(0.01));
        assertThat(found.apply("noise=.1")).isEqualTo(noisy);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--sensors dept; did you mean depth",
                "--detector misses=0.2; has no detections",
                "--sensors detections --detector misses=0,2; written once each",
                "--sensors detections --detector misses=20; chances from 0 to 1",
                "--sensors depth --channel detections; keep the sensors"
            })
    void aWrongChoiceIsRefused(String options, String why) {
        eval("all_unknown", temp, (Object[]) options.split(" ", -1)).isRefused(why);
    }

    private Exited onSmoke(String agent, String run, Object... more) {
        return stbench(Stream.concat(
                                Stream.of(
                                        "eval",
                                        agent,
                                        "--select",
                                        "robot=amr",
                                        "--select",
                                        "length=short",
                                        "--out",
                                        temp.resolve(run)),
                                Stream.of(more))
                        .toArray())
                .with(ExitCode.DONE);
    }

    private List<AgentDrawing> drawings(String run) {
        return StoredRun.open(temp.resolve(run)).cases().stream()
                .flatMap(result -> result.questions().stream())
                .map(question -> question.drawing().orElseThrow())
                .toList();
    }

    private List<String> notes(String run) {
        return drawings(run).stream().map(AgentDrawing::note).toList();
    }

    private String read(String file) {
        return contentOf(temp.resolve(file).toFile());
    }
}
