package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Task;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.ShiftFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes the documentation's dataset and robot file as they are printed. */
class OwnDataTest {
    private static final Path DOCS = Path.of("../../docs");
    private static final String SHIFT = "0000000000000001";
    private static final Pattern FILE = Pattern.compile("(?m)^`(\\S+)`\\R\\R```json\\R((?s:.*?))```");

    @TempDir
    Path temp;

    private Path data;

    @BeforeEach
    void writeTheDocumentedDataset() throws IOException {
        data = temp.resolve("data");
        for (MatchResult file : FILE.matcher(Files.readString(DOCS.resolve("datasets.md")))
                .results()
                .toList()) {
            Disk.write(data.resolve(file.group(1)), file.group(2));
        }
        Disk.write(
                new ShiftFiles(data, SHIFT).picture(0), Frame.builder().build().jpeg());
    }

    /** Answers only if it was told the dataset's own robot and job. */
    static final class Listener implements Agent {
        private boolean told;

        @Override
        public void start(Robot robot) {
            told = robot.id().equals("cart") && robot.margins().clearance() == 0.2;
        }

        @Override
        public void task(Task task) {
            told &= task.brief()
                            .contains("hospital cart, at work in a hospital ward. Your task: Take the linen to room 4.")
                    && task.brief().contains("asked: what distance the robot could move. Use only");
        }

        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return told && question.query().orElseThrow() instanceof Query.ClearPath
                    ? Answer.number(1.5)
                    : Answer.unknown();
        }
    }

    @Test
    void aHandWrittenDatasetIsScoredGatedAndShown() {
        Path run = temp.resolve("run");

        assertThat(stbench("eval", Listener.class.getName(), "--data", data, "--select", "robot=cart", "--out", run)
                        .with(ExitCode.DONE)
                        .out())
                .contains("ward");

        stbench("gate", run, "--place", "ward", "--min-score", "0.99").with(ExitCode.DONE);
        stbench("view", run).with(ExitCode.DONE);
    }

    @Test
    void aQuestionOfAFamilyThatTheJobDoesNotAnnounceIsRefused() throws IOException {
        Path robot = new ShiftFiles(data, SHIFT).robot();
        Disk.write(robot, Files.readString(robot).replace("clear_path", "clear_pth"));

        Fixtures.Exited ended = stbench("eval", "all_unknown", "--data", data, "--out", temp.resolve("run"));

        assertThat(ended.code()).isNotEqualTo(ExitCode.DONE);
        assertThat(ended.out() + ended.err())
                .contains("\"template\" must be one of the families that robot.json gives");
    }

    @Test
    void theDocumentedRobotFileSelectsItsJobsShifts() throws IOException {
        String page = Files.readString(DOCS.resolve("robots.md"));
        Path robot = temp.resolve("scanner.json");
        Disk.write(robot, page.substring(page.indexOf('{'), page.indexOf("```", page.indexOf('{'))));

        assertThat(stbench("eval", "all_unknown", "--robot", robot, "--select", "robot=shelf_scanner", "--dry-run")
                        .with(ExitCode.DONE)
                        .out())
                .contains("amr/1")
                .doesNotContain("helper/1");
    }

    @Test
    void aRobotAppliesOnlyToAGeneratedSuite() {
        stbench("eval", "all_unknown", "--data", data, "--robot", "amr")
                .isRefused("--robot, --tasks and --moving do not apply");
        stbench("eval", "all_unknown", "--suite", "official", "--robot", "amr").isRefused("is not generated");
    }
}
