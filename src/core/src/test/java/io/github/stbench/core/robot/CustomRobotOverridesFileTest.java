package io.github.stbench.core.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Xyz;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CustomRobotOverridesFileTest {
    @TempDir
    Path folder;

    @Test
    void whatIsLeftOutIsTheBuiltInRobots() {
        RobotSpec robot = load("{\"name\": \"Shelf Scanner\", \"like\": \"amr\"}");

        assertThat(robot.id()).isEqualTo("shelf_scanner");
        assertThat(robot)
                .usingRecursiveComparison()
                .ignoringFields("id", "name", "depth.near")
                .isEqualTo(BuiltInRobots.AMR);
    }

    @Test
    void theIdIsPlainWhateverTheName() {
        assertThat(load("{\"name\": \" Se\\u0301bastien  II\", \"like\": \" AMR\"}"))
                .extracting(RobotSpec::id, RobotSpec::name)
                .containsExactly("sebastien_ii", "Sébastien II");
        assertThat(load("{\"name\": \"小车\", \"like\": \"amr\"}").id()).isEqualTo("robot");
    }

    @Test
    void everyKeyTakesEffect() {
        RobotSpec robot = load("""
                {"name": "cart", "like": "helper", "speed_mps": 0.4,
                 "body": {"shape": "disc", "width_m": 0.5, "height_m": 1, "climb_m": 0.03},
                 "camera": {"height_m": 0.4, "ahead_m": 0.2, "tilt_deg": -5, "hfov_deg": 110, "resolution": [1280, 720]},
                 "margins": {"clearance_m": 0.2, "refind_m": 0.7, "match_m": 0.4}}""");

        assertThat(robot.body()).isEqualTo(new RobotBody(RobotBody.BodyShape.DISC, 0.5, 0.5, 1, 0.03, 0.1, 0.05));
        assertThat(robot.camera()).isEqualTo(CameraSpec.fixed(1280, 720, 110, new Xyz(0.2, 0, 0.4), -5));
        assertThat(robot.margins()).isEqualTo(new RobotErrorMargins(0.2, 0.7, 0.4));
        assertThat(robot.speeds()).containsEntry("navigating", new MinMax(0.25, 0.4));
        assertThat(robot.job()).isEqualTo(BuiltInRobots.HELPER.job());
    }

    @Test
    void bodyAndCameraKeepToEachOther() {
        assertThat(load("{\"name\": \"a\", \"like\": \"vacuum\", \"camera\": {\"height_m\": 0.4}}")
                        .body()
                        .height())
                .isEqualTo(0.41);
        assertThat(load("{\"name\": \"a\", \"like\": \"amr\", \"body\": {\"length_m\": 0.4, \"height_m\": 0.3}}")
                        .camera()
                        .mount())
                .isEqualTo(new Xyz(0.19, 0, 0.29));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "camra": {}                              | "camra" is not a key of this format (did you mean camera?)
            "camera": {"hfov": 90}                   | "camera.hfov" is not a key of this format; the keys here are ahead_m,
            "camera": {"height_m": 40}               | "camera.height_m" must be from 0.03 to 3 metres, not 40
            "camera": {"hfov_deg": 1.9}              | "camera.hfov_deg" must be from 20 to 150 degrees, not 1.9
            "camera": {"resolution": "1280x720"}     | "camera.resolution" must be a list, not "1280x720"
            "camera": {"resolution": [1280]}         | "camera.resolution" must be a width and a height
            "camera": {"ahead_m": 0.5}               | "camera.ahead_m" must be at most half the body's length
            "speed_mps": "0,5"                       | "speed_mps" must be a finite number, not "0,5"
            "speed_mps": ""                          | "speed_mps" must be a finite number, not ""
            "speed_mps": 1, "speed_mps": 2           | "speed_mps" is given twice
            "body": {"shape": "round"}               | "body.shape" must be one of disc, rect, not "round"
            "body": {"width_m": -1}                  | "body.width_m" must be from 0.05 to 3 metres, not -1
            "body": {"length_m": 0.5, "width_m": 0.4} | "body.width_m" must be the same as length_m, unless the shape is "rect"
            "body": {"climb_m": 0.2}                 | "body.climb_m" must be under the body's height
            "body": {"height_m": 0.2}, "camera": {"height_m": 0.4} | "camera.height_m" must be at most the body's height_m
            """)
    void aMistakeIsNamedWithItsLine(String keys, String cause) {
        assertThatThrownBy(() -> load("{\"name\": \"cart\", \"like\": \"vacuum\",\n" + keys + "}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(folder.resolve("robot.json") + ":2: " + cause);
    }

    @Test
    void itNeedsANameOfItsOwnAndAGroundRobotsJob() {
        assertThatThrownBy(() -> load("{\"like\": \"amr\"}")).hasMessageContaining("lacks the key \"name\"");
        assertThatThrownBy(() -> load("{\"name\": \"AMR\", \"like\": \"amr\"}")).hasMessageContaining("built-in");
        assertThatThrownBy(() -> load("{\"name\": \"bee\", \"like\": \"drone\"}"))
                .hasMessageContaining("one of the ground robots, vacuum, helper, amr");
    }

    @Test
    void aNameIsABuiltInGroundRobot() {
        assertThat(CustomRobotOverridesFile.load("Helper")).isEqualTo(BuiltInRobots.HELPER);
        assertThatThrownBy(() -> CustomRobotOverridesFile.load("drone")).hasMessageContaining("not a drone");
        assertThatThrownBy(() -> CustomRobotOverridesFile.load("vacum")).hasMessageContaining("did you mean vacuum?");
    }

    private RobotSpec load(String json) {
        Disk.write(folder.resolve("robot.json"), json);
        return CustomRobotOverridesFile.load(folder.resolve("robot.json").toString());
    }
}
