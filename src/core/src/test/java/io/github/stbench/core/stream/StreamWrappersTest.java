package io.github.stbench.core.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Pose;
import io.github.stbench.Vector3;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.robot.DepthSensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StreamWrappersTest {
    private static final Map<String, String> ALL = Map.of(
            "slowdown", "2.5", "channel", "detections", "conditions", "field", "brief", "neutral", "during", "off");

    private final Case source = Case.read(Conformance.DATASET, Conformance.info(Conformance.SHORT_CASE));

    private record SeedProbe(String strength, List<Long> seeds) implements StreamWrapper {
        @Override
        public Map<String, String> settings() {
            return Map.of("probe", strength);
        }

        @Override
        public CaseStream wrap(CaseStream inner, long seed) {
            seeds.add(seed);
            return inner;
        }
    }

    /** The latency fork relies on it. */
    @Test
    void everyOptionsWrapperNamesTheSettingThatBuiltIt() {
        Map<String, String> sensing = Map.of("sensors", "picture,detections", "detector", "misses=0.2,false=0,noise=0");
        assertThat(StreamWrappers.OPTIONS)
                .extracting(StreamOption::name)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(ALL.keySet().stream(), sensing.keySet().stream())
                        .toList());
        assertThat(StreamWrappers.of(sensing).settings()).isEqualTo(sensing);
        assertThat(StreamWrappers.of(ALL).settings()).isEqualTo(ALL);
    }

    @Test
    void defaultsAddNoWrapperAndTypingIsForgiven() {
        assertThat(StreamWrappers.of(Map.of("channel", "rgb_pose", "brief", "correct", "during", "on")))
                .isEqualTo(StreamWrappers.NONE);
        assertThat(StreamWrappers.of(Map.of("brief", "Neutral")).settings()).isEqualTo(Map.of("brief", "neutral"));
    }

    @Test
    void anUnknownNameOrValueIsRefused() {
        assertThatThrownBy(() -> StreamWrappers.of(Map.of("breif", "neutral")))
                .hasMessageContaining("did you mean brief?");
        assertThatThrownBy(() -> StreamWrappers.of(Map.of("during", "never")))
                .hasMessageContaining("choose from: off, on");
    }

    @Test
    void wrappersCombine() {
        CaseStream stream = StreamWrappers.of(ALL).streamOf(source);

        assertThat(stream.messages().get(0).toJson().get("channel").asText()).isEqualTo("detections");
        assertThat(stream.messages().get(1).toJson().get("brief").asText())
                .contains("ordinary work", "depth and detections");
        assertThat(stream.frames())
                .isNotEmpty()
                .allMatch(frame -> frame.subgoal().isEmpty()
                        && frame.sensors().detections().isPresent());
        assertThat(stream.messages())
                .filteredOn(MessageToAgent.Ask.class::isInstance)
                .hasSize(1);
    }

    @Test
    void aWrappersPoseAndPictureReachAgentsInsideAndOutsideTheJvmAlike() {
        byte[] picture = {1, 2, 3};
        StreamWrapper displaced = new StreamWrapper() {
            @Override
            public Map<String, String> settings() {
                return Map.of("displaced", "on");
            }

            @Override
            public CaseStream wrap(CaseStream inner, long seed) {
                Camera camera = new Camera(source.rig().lens(), new Vector3(1 / 3.0, 2, 1), 90, -15, 2);
                FramePose pose = FramePose.of(new Pose(1 / 3.0, 2, 0, 90), camera);
                return inner.mapFrames(frame -> new StreamedFrame(
                        frame.k(),
                        frame.clock(),
                        pose,
                        frame.velocity(),
                        frame.status(),
                        frame.subgoal(),
                        SensorReadings.ofPicture(() -> picture)));
            }
        };

        StreamedFrame frame =
                new StreamWrappers(List.of(displaced)).streamOf(source).frames().get(0);

        Frame inside = frame.forAgent(DepthSensor.inMillimetres(0, 10));
        JsonNode outside = new MessageToAgent.Observe(frame).toJson().at("/steps/0");
        assertThat(inside.pose().x())
                .isEqualTo(0.333333)
                .isEqualTo(outside.at("/pose/pos/0").asDouble());
        assertThat(inside.camera().rollDeg())
                .isEqualTo(2)
                .isEqualTo(outside.at("/camera/roll_deg").asDouble());
        assertThat(inside.jpeg())
                .isEqualTo(picture)
                .isEqualTo(
                        WireFrame.files(frame).get(outside.get("rgb").asText()).bytes());
    }

    @Test
    void theSeedDependsOnTheCaseAndTheWrappersOwnSettingsAlone() {
        List<Long> seeds = new ArrayList<>();
        StreamWrapper weak = new SeedProbe("weak", seeds);

        new StreamWrappers(List.of(weak)).streamOf(source);
        new StreamWrappers(List.of(new AssignmentHidingStreamWrapper(), weak)).streamOf(source);
        new StreamWrappers(List.of(new SeedProbe("strong", seeds))).streamOf(source);
        new StreamWrappers(List.of(weak))
                .streamOf(Case.read(Conformance.DATASET, Conformance.info("b54c0b1a53c39523")));

        assertThat(seeds.get(1)).isEqualTo(seeds.get(0));
        assertThat(seeds.subList(1, 4)).doesNotHaveDuplicates();
    }
}
