package io.github.stbench.simulator.validity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.downtown.DowntownGenerator;
import io.github.stbench.simulator.robots.drone.DronePlanner;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Six short flights pass the check; each test then plants one leak in them. */
class PlantedLeakTest {
    /** The public map's weakness: every shift is in the same place. */
    private record OneLayout(PlaceGenerator place) implements PlaceGenerator {
        @Override
        public String layout() {
            return place.layout();
        }

        @Override
        public GeneratedPlace draw(SeededRandom random) {
            return place.draw(SeededRandom.of("the only layout"));
        }

        @Override
        public List<Set<ThingKind>> lookAlikes() {
            return place.lookAlikes();
        }
    }

    @TempDir
    static Path cache;

    @TempDir
    Path scratch;

    @Test
    void soundSuitePassesAndGivesTheSameBytesWithAnyNumberOfWorkers() {
        ValidityReport report = check(flights(new DowntownGenerator(), cache), 3);

        assertThat(report.groups()).hasSize(2);
        assertThat(report.failures(GateStrictness.EVIDENCE)).isEmpty();
        assertThat(Json.document(check(flights(new DowntownGenerator(), cache), 1)))
                .isEqualTo(Json.document(report));
    }

    @Test
    @Tag("full")
    void storedDepthGivesTheSameReport() {
        Suite sound = flights(new DowntownGenerator(), cache);

        assertThat(check(SuiteResolver.inFolder(sound.prepareDepth(sound.cases(), ProgressListener.SILENT)), 2)
                        .groups())
                .isEqualTo(check(sound, 2).groups());
    }

    @Test
    void oneLayoutForAllShiftsIsCaught() {
        assertThat(check(flights(new OneLayout(new DowntownGenerator()), scratch), 2)
                        .failures(GateStrictness.EVIDENCE))
                .anyMatch(line -> line.startsWith("FAIL drone/1 clear_path shortcuts: layout_"));
    }

    @Test
    void wordingThatGivesUnknownAwayIsCaught() {
        Suite leaky = rewritten((question, gold) -> {
            if (gold.get("slice").asText().equals("unknown")) {
                question.put("text", question.get("text").asText() + " Did you see it?");
            }
        });

        assertThat(check(leaky, 2).failures(GateStrictness.EVIDENCE))
                .anyMatch(line -> line.startsWith("FAIL drone/1 ego_mem wording:"));
    }

    @Test
    void goldsThatTheChannelDoesNotBearOutAreCaught() {
        Suite wrong = rewritten((question, gold) -> {
            if (gold.at("/gold/type").asText().equals("number")) {
                gold.withObjectProperty("gold").put("value", 12.0);
            }
        });

        assertThat(check(wrong, 2).failures(GateStrictness.EVIDENCE))
                .anyMatch(line -> line.startsWith("FAIL drone/1 clear_path ceiling:"))
                .anyMatch(line -> line.startsWith("FAIL drone/1 clear_path shortcuts:"))
                .anyMatch(line -> line.startsWith("FAIL drone/1 clear_path separation:"));
    }

    @Test
    void oneAnswerThatFitsEveryQuestionIsCaught() {
        Suite constant = rewritten((question, gold) -> {
            if (gold.get("family").asText().equals("clear_path")) {
                gold.put("slice", "answerable").put("answer_class", "answerable");
                gold.putObject("gold").put("type", "number").put("value", 12.0);
            }
        });

        assertThat(check(constant, 2).failures(GateStrictness.EVIDENCE))
                .anyMatch(line -> line.startsWith("BALANCE FAIL drone/1 clear_path"));
    }

    @Test
    void swappedColumnsAreCaught() {
        Suite swapped = rewritten(
                (question, gold) -> gold.put("scope", gold.get("scope").asText().equals("now") ? "memory" : "now"));

        assertThat(check(swapped, 2).failures(GateStrictness.EVIDENCE))
                .anyMatch(line -> line.startsWith("FAIL drone/1 clear_path memory_needed:"))
                .anyMatch(line -> line.startsWith("BROKEN drone/1 clear_path now_in_view:"));
    }

    @Test
    void folderWithoutDepthIsRefusedWithTheWayOut() {
        Suite sound = flights(new DowntownGenerator(), cache);
        Disk.copy(
                sound.prepare(sound.cases(), ProgressListener.SILENT),
                scratch,
                file -> !file.toString().contains("depth"));

        assertThatThrownBy(() -> check(SuiteResolver.inFolder(scratch), 2))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(".png is missing", "generate --depth");
    }

    @Test
    void caseWithoutAPartnerIsRefusedBeforeAnythingIsGenerated() {
        Suite suite = flights(new DowntownGenerator(), scratch);

        assertThatThrownBy(() -> ValidityCheck.run(suite, suite.cases().subList(0, 1), 1, ProgressListener.SILENT))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("widen the selection");
        assertThat(scratch).isEmptyDirectory();
    }

    /** A copy of the sound suite in which each question and its gold have been tampered with. */
    private Suite rewritten(BiConsumer<ObjectNode, ObjectNode> tamper) {
        Suite sound = flights(new DowntownGenerator(), cache);
        Suite copy = flights(new DowntownGenerator(), scratch);
        Disk.copy(sound.prepare(sound.cases(), ProgressListener.SILENT), copy.folder(), file -> true);
        for (CaseInfo info : sound.cases()) {
            CaseFiles files = new CaseFiles(copy.folder(), info.id());
            List<ObjectNode> questions = rows(files.questions());
            List<ObjectNode> golds = rows(files.golds());
            IntStream.range(0, golds.size()).forEach(i -> tamper.accept(questions.get(i), golds.get(i)));
            Disk.write(files.questions(), Json.lines(questions));
            Disk.write(files.golds(), Json.lines(golds));
        }
        // Or the cache would mend what was planted.
        for (Path list : Disk.list(copy.folder().resolve(".checksums"))) {
            JsonNode checksums = JsonFiles.document(list).node();
            checksums
                    .withObjectProperty("files")
                    .properties()
                    .removeIf(file -> file.getKey().matches(".*/(questions|gold)\\.jsonl"));
            Disk.write(list, Json.line(checksums));
        }
        return copy;
    }

    private static List<ObjectNode> rows(Path file) {
        return JsonFiles.lines(file).stream()
                .map(row -> (ObjectNode) row.node())
                .toList();
    }

    private static Suite flights(PlaceGenerator place, Path root) {
        QuestionSchedule dense =
                BuiltInQuestionSchedules.of(BuiltInRobots.DRONE, new QuestionSchedule.AskingPace(1, 1));
        SuiteRecipe recipe = new SuiteRecipe(
                "flights", 1, List.of(new SuiteRecipe.JobShifts(place, DronePlanner.brief(), dense, 6, 1, 1)));
        return new GeneratedSuite(recipe, 1, root, 2);
    }

    private static ValidityReport check(Suite suite, int workers) {
        return ValidityCheck.run(suite, suite.cases(), workers, ProgressListener.SILENT);
    }
}
