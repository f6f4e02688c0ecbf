package io.github.stbench.episodes.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.episodes.run.Arena;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.simulator.places.NamedRegion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskFileTest {
    private static final Path EXAMPLE = Arena.EXAMPLES.resolve("ball-to-corner.json");

    @TempDir
    Path temp;

    @Test
    void theExampleCanBeSolvedButNotByStandingStill() throws InterruptedException {
        Arena arena = new Arena(temp);
        EpisodeTask task = read(EXAMPLE);

        assertThat(task.id()).isEqualTo("ball-to-corner");
        assertThat(arena.play(task, "oracle").passed()).isTrue();
        assertThat(arena.play(task, "stop").reason()).isEqualTo("placed");
    }

    @Test
    void aBomCrlfAndUpperCaseMakeNoDifference() throws IOException {
        String instruction = read(EXAMPLE).instruction();
        String shouted = Files.readString(EXAMPLE)
                .toUpperCase(Locale.ROOT)
                .replace(instruction.toUpperCase(Locale.ROOT), instruction)
                .replace("TRUE", "true");
        Disk.write(temp.resolve("Ball-To-Corner.JSON"), "\uFEFF\r\n" + shouted.replace("\n", "\r\n\r\n"));

        assertThat(read(temp).fingerprint()).isEqualTo(read(EXAMPLE).fingerprint());
        assertThat(read(temp).id()).isEqualTo("ball-to-corner");
    }

    @Test
    void thingsAreSetOutInTheRoomsOfAnApartment() throws InterruptedException {
        EpisodeTask task = read(write("""
                "place": "apartment", "seed": 3, "mode": "vision", "success": "first", "tier": "hard", "max_seconds": 90,
                "things": [{"name": "pink block", "in": "living room"}],
                "checks": [{"check": "holding", "thing": "pink block"}]"""));

        assertThat(task.rules())
                .isEqualTo(new EpisodeRules(
                        ObservationMode.VISION, SuccessTiming.FIRST, 1500, Optional.of(Duration.ofSeconds(90))));
        assertThat(task.world().roomAt(task.world().props().get(0).at()).map(NamedRegion::name))
                .contains("living room");
        assertThat(new Arena(temp.resolve("out")).play(task, "oracle").reason()).isEqualTo("success_reached");
    }

    @Test
    void aVerifyCommandReadsTheFinalStateAndItsExitCodeDecides() throws InterruptedException {
        Arena.needs("sh");
        Arena arena = new Arena(temp.resolve("out"));
        Path script = temp.resolve("check.sh");
        Disk.write(script, "grep -q '\"moved\": true' || { echo it never left; exit 1; }");
        Path file = write("\"checks\": [{\"check\": \"verify\", \"command\": \"sh check.sh\"}]");
        EpisodeTask task = read(file);

        assertThat(arena.play(task, robo -> {
                            robo.turn(10);
                            robo.done("");
                        })
                        .passed())
                .isTrue();
        assertThat(arena.play(task, "stop"))
                .extracting(StoredTrial::reason, StoredTrial::detail)
                .containsExactly("verify", "it never left");

        Disk.write(script, "no-such-program");
        StoredTrial broken = arena.play(task, "stop");
        assertThat(broken.scored()).isFalse();
        assertThat(broken.detail()).contains("could not run (exit code 127)", "no-such-program");
        assertThat(read(file).fingerprint()).isNotEqualTo(task.fingerprint());
    }

    @Test
    void anEmptyFileIsCalledEmpty() {
        Path file = temp.resolve("task.json");
        Disk.write(file, "");
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("must be a JSON object, not empty");
    }

    @Test
    void aVerifiedTaskIsTheSameInAnotherCheckout() {
        Path file = write("\"checks\": [{\"check\": \"verify\", \"command\": \"sh check.sh\"}]");
        Disk.write(temp.resolve("check.sh"), "true");
        Disk.copy(temp, temp.resolve("moved"), any -> true);
        assertThat(read(temp.resolve("moved")).fingerprint())
                .isEqualTo(read(file).fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "checks": []                                                    | "checks" is empty
            "cheks": []                                                     | "cheks" is not a key of this format
            "checks": [], "Checks": []                                      | "Checks" is given twice
            "checks": [], "checks": []                                      | Duplicate field 'checks'
            "checks": [],                                                   | not valid JSON
            "success": "first", "checks": [{"check": "careful"}]            | "checks" all hold at the start
            "checks": [{"check": "near"}]                                   | must be one of binned, order, still
            "checks": [{"check": "at", "point": [9, 1]}]                    | "checks.0.point" lies outside every room
            "checks": [{"check": "at", "point": [1, 1], "within": NaN}]     | must be a finite number
            "checks": [{"check": "still", "text": "x"}]                     | "checks.0.text" is not a key
            "checks": [{"check": "says", "text": " "}]                      | must be some text
            "checks": [{"check": "holding", "thing": "cat"}]                | must be one of red block, green block, blue block
            "checks": [{"check": "order", "things": ["red block", "red block"]}] | names a thing twice
            "things": [{"name": "red ball", "at": [3, 3]}], "checks": [{"check": "binned", "things": ["red ball"]}] | needs a bin
            "success": "first", "checks": [{"check": "asks"}]               | can be tried only at the end
            "max_steps": 0                                                  | "max_steps" must be from 1 to 20000
            "start": [0.1, 3, 0]                                            | m or more from every wall and thing
            "things": [{"name": "dog", "at": [3, 3]}]                       | must be one of bin, cat, red block
            "things": [{"name": "cat"}]                                     | needs either "at"
            "things": [{"name": "cat", "at": [1.2, 1]}]                     | is too near the robot's start
            "things": [{"name": "cat", "in": "attic"}]                      | must be one of room
            "things": [{"name": "cat", "in": "room"}, {"name": "Cat", "in": "room"}] | is used twice
            """)
    void aMistakeIsNamedWithItsLine(String fields, String complaint) {
        Path file = write(fields);

        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ":2: ")
                .hasMessageContaining(complaint);
    }

    @Test
    void aLaterFormatAndAFolderWithoutTasksAreRefused() {
        assertThatThrownBy(() -> read(temp)).hasMessageContaining("this folder holds no task");

        Disk.write(temp.resolve("new.json"), "{\"format\": 2, \"novelty\": true}");

        assertThatThrownBy(() -> read(temp)).hasMessageContaining("\"format\" must be 1");
    }

    private Path write(String fields) {
        Path file = temp.resolve("task.json");
        Disk.write(file, "{\"format\": 1, \"instruction\": \"Do it.\",\n" + fields + "}");
        return file;
    }

    private static EpisodeTask read(Path path) {
        return TaskResolver.select(path.toString(), 0, Optional.empty(), List.of())
                .get(0);
    }
}
