package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.junit.fixtures.Benchmarks.BaselineTestCase;
import io.github.stbench.junit.fixtures.Benchmarks.UngatedTestCase;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnRobotTest {
    @TempDir
    Path out;

    @Test
    void aRobotGetsItsOwnSuiteAndBaseline() {
        Path robot = out.resolve("cart.json");
        Disk.write(robot, "{\"name\": \"cart\", \"like\": \"amr\", \"camera\": {\"resolution\": [320, 180]}}");

        Launch.Seen seen = generating()
                .set("stbench.robot", robot)
                .set("stbench.baseline.update", true)
                .run(BaselineTestCase.class);

        assertThat(seen.failed()).isEmpty();
        assertThat(out.resolve("baselines")
                        .resolve(BaselineTestCase.class.getName())
                        .resolve("smoke-cart-seed-1.jsonl"))
                .content()
                .contains("smoke+cart");
    }

    @Test
    void aMissingRobotFileFailsTheBuild() {
        assertThat(generating()
                        .set("stbench.robot", "cart.json")
                        .run(UngatedTestCase.class)
                        .failed()
                        .values())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("no robot or file \"cart.json\""));
    }

    @Test
    void aDataFolderTakesNoRobot() {
        assertThat(new Launch(out)
                        .set("stbench.robot", "amr")
                        .run(UngatedTestCase.class)
                        .failed()
                        .values())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("a dataset has its own robot"));
    }

    private Launch generating() {
        return new Launch(out).set("stbench.data", "").set("stbench.cache", out.resolve("cache"));
    }
}
