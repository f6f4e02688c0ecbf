package io.github.stbench.llm.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.AnswerType;
import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.format.CameraFile;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.robot.RobotErrorMargins;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.llm.scripted.Plays;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SystemPromptTest {
    private static final List<Case> CASES = CaseIndex.read(Plays.DATASET).stream()
            .map(info -> Case.read(Plays.DATASET, info))
            .toList();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "vacuum|0.13 m ahead of and 0.08 m above the base|a disc 0.34 m across|above 0.095 m|is 0.1 m or 10%|the 0.44 m of room",
                "helper|1.3 m above the base|0.34 m long and 0.33 m wide|above 1.435 m|is 0.15 m or 10%|the 0.49 m of room",
                "amr|0.38 m ahead of and 0.5 m above the base|0.8 m long and 0.58 m wide|above 0.675 m|is 0.45 m or 10%|the 1.25 m of room",
                "drone|0.1 m below the base|a disc 1.3 m across|It is 0.3 m tall|is 2.4 m or 10%|the 3.7 m of room"
            })
    void statesEachRobotsOwnFigures(
            String robot, String mount, String footprint, String height, String margin, String room) {
        assertThat(prompt(robot, ModelFrameInputMode.PICTURES))
                .contains("640 by 480", "80 degrees", mount, footprint, height, margin, room);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "An offset points at|vacuum helper amr drone",
                "A place on the map is the middle|vacuum helper amr",
                "Free travel ends|vacuum helper drone",
                "After a turn in place|vacuum helper",
                "A single place has a margin of 1 m|vacuum helper",
                "free travel is under that scores -2|vacuum helper drone",
                "is under that scores -3|helper amr",
                "within 30 cm of the front edge scores -3|vacuum",
                "The match radius is 0.5 m|vacuum helper",
                "The match radius is 1 m|amr",
                "A heading's error is|vacuum helper",
                "The margin is 20 cm, and within 10 cm it is exact|helper",
                "- position: |vacuum helper",
                "- positions: |vacuum helper amr",
                "during the job and after it|vacuum helper amr",
                "drives over anything|vacuum helper amr",
                "more likely right than wrong|vacuum helper amr drone"
            })
    void statesEachRuleToTheJobsThatItConcerns(String fact, String robots) {
        assertThat(Stream.of("vacuum", "helper", "amr", "drone")
                        .filter(robot ->
                                prompt(robot, ModelFrameInputMode.PICTURES).contains(fact)))
                .containsExactly(robots.split(" ", -1));
    }

    /** The tolerances that the scorer uses come with each gold. */
    @Test
    void theFiguresAreThoseOfTheOfficialGolds() {
        assertThat(CASES).allSatisfy(source -> {
            RobotErrorMargins needs = source.rig().spec().margins();
            assertThat(JsonFiles.lines(
                            new CaseFiles(Plays.DATASET, source.info().id()).golds()))
                    .allSatisfy(gold -> {
                        JsonNode tolerances = gold.node().get("tolerances");
                        switch (gold.node().get("family").asText()) {
                            case "object_where" ->
                                assertThat(tolerances.get("need_m").asDouble()).isEqualTo(needs.refindRadius());
                            case "task_things", "tangle_ahead" ->
                                assertThat(tolerances.get("match_m").asDouble())
                                        .isGreaterThanOrEqualTo(needs.matchRadius());
                            default ->
                                assertThat(tolerances.get("need_m").asDouble()).isEqualTo(needs.clearance());
                        }
                    });
        });
    }

    @Test
    void saysWhatTheModelGetsInPlaceOfPictures() {
        assertThat(prompt("helper", ModelFrameInputMode.TEXT_ONLY))
                .contains("no picture is sent")
                .doesNotContain("carry no labels");
        assertThat(prompt("helper", ModelFrameInputMode.DETECTIONS))
                .contains("only detections", "Nothing in them says which")
                .doesNotContain("own estimate");
    }

    @Test
    void aFrameTellsTheSameMountAsTheRobotsFile() {
        assertThat(CASES).allSatisfy(source -> {
            Frame frame = StoredCaseStream.of(source).frames().get(1).forAgent(DepthSensor.inMillimetres(0, 10));
            assertThat(SystemPrompt.of(source.rig().robot(), source.rig().job(), frame, ModelFrameInputMode.PICTURES)
                            .forOneQuestion())
                    .isEqualTo(SystemPrompt.of(source.rig(), ModelFrameInputMode.PICTURES)
                            .forOneQuestion());
        });
    }

    @ParameterizedTest
    @EnumSource(AnswerType.class)
    void theScorerTakesEachShapeAsItIsShown(AnswerType type) throws IOException {
        String filled = AnswerSchemas.of(type).replaceAll("[A-Z]+", "1.5").replace(", ...", "");

        assertThat(AnswerSchemas.read(Json.MAPPER.readTree(filled), type)).isPresent();
    }

    @Test
    void aDatasetsOwnJobGetsTheRulesOfItsFamiliesAlone() {
        RobotSpec robot = BuiltInRobots.AMR.withJob(new JobSpec("recording/1", "a lab", List.of("clear_path")));

        assertThat(SystemPrompt.of(RobotRig.of(robot, CameraFile.of(robot)), ModelFrameInputMode.PICTURES)
                        .forPulling())
                .contains("Free travel ends", "is 0.45 m or")
                .doesNotContain("a person stays", "The places of a list", "and after it", "optical axis");
    }

    @Test
    void statesALensThatIsOffCentre() {
        Lens lens = new Lens(640, 480, 535.4, 539.2, 320.1, 247.6);
        RobotRig rig = RobotRig.of(BuiltInRobots.HELPER, CameraFile.of(lens, BuiltInRobots.HELPER.depth()));

        assertThat(SystemPrompt.of(rig, ModelFrameInputMode.PICTURES).forPulling())
                .contains("61.7 degrees", "320.1 pixels from the left and 247.6 from the top", "535.4 pixels across");
    }

    @Test
    void aPannedCameraIsMountedAlongTheBasesHeading() {
        Camera panned = new Camera(Lens.of(640, 480, 80), new Vector3(0.3, 0, 1), 90, -10, 5);
        Frame frame = Frame.builder().camera(panned).build();

        assertThat(SystemPrompt.of(BuiltInRobots.HELPER.forAgents(), JobSpec.ANY, frame, ModelFrameInputMode.PICTURES)
                        .forOneQuestion())
                .contains("It sits 0.3 m ahead of and 1 m above the base", "a pan (degrees left");
    }

    private static String prompt(String robot, ModelFrameInputMode senses) {
        RobotRig rig = CASES.stream()
                .map(Case::rig)
                .filter(each -> each.robot().id().equals(robot))
                .findFirst()
                .orElseThrow();
        return SystemPrompt.of(rig, senses).forPulling();
    }
}
