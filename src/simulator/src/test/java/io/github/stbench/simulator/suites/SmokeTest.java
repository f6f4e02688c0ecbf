package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Thing;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Manifest;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.Suites;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generates the default seed from cold, and reads it back as any dataset is read. */
class SmokeTest {
    private static Path root;
    private static Suite suite;
    private static List<Case> cases;

    @BeforeAll
    static void generate(@TempDir Path cache) {
        suite = Suites.named("smoke", Suites.DEFAULT_SEED, cache);
        root = suite.prepare(suite.cases(), Progress.SILENT);
        cases = suite.cases().stream().map(Dataset.open(root)::read).toList();
    }

    @Test
    void folderHoldsExactlyTheCasesThatWereListed() {
        assertThat(Suites.inFolder(root).cases()).isEqualTo(suite.cases());
        assertThat(Dataset.open(root).provenance().fingerprint())
                .isEqualTo(Manifest.of("smoke", 1, 1).fingerprint());
        assertThat(cases)
                .allSatisfy(one -> assertThat(root.resolve(String.format(
                                Locale.ROOT,
                                "scripts/%s/sensors/rgb/%06d.jpg",
                                one.info().script(),
                                one.window().k1() - 1)))
                        .isNotEmptyFile());
    }

    @Test
    void asksDensely() {
        assertAsksDensely(cases);
    }

    @Test
    @Tag("full")
    void asksDenselyOnOtherSeeds(@TempDir Path cache) {
        for (long seed = 2; seed <= 21; seed++) {
            Suite other = Suites.named("smoke", seed, cache);
            Path folder = other.prepare(other.cases(), Progress.SILENT);
            assertAsksDensely(
                    other.cases().stream().map(Dataset.open(folder)::read).toList());
            Disk.delete(folder);
        }
    }

    @Test
    void eachGoldEarnsFullCredit() {
        assertThat(golds(cases))
                .isNotEmpty()
                .allSatisfy(
                        gold -> assertThat(gold.grade(gold.answer()).score()).isEqualTo(1));
    }

    @Test
    void eachTextParsesToItsSlots() {
        assertThat(cases)
                .allSatisfy(one -> assertThat(rows(one, "questions.jsonl"))
                        .zipSatisfy(
                                one.questions(),
                                (row, question) -> assertThat(Query.parse(question.text(), question.answerType()))
                                        .contains(meaning(row))));
    }

    @Test
    void noSubjectIsAskedTwiceInACase() {
        assertThat(cases)
                .allSatisfy(one -> assertThat(rows(one, "gold.jsonl"))
                        .extracting(row -> row.get("subjects"))
                        .doesNotHaveDuplicates());
    }

    /** The gold comes from pixels and depth; this check uses only the delivered pose and the true scene. */
    @Test
    void offsetGoldsLieOnTheTrueThing() {
        List<Double> misses = new ArrayList<>();
        for (Case one : cases) {
            JsonNode timeline = JsonFiles.document(one.files().timeline()).node();
            for (JsonNode row : rows(one, "gold.jsonl")) {
                QuestionRow question = one.questions().stream()
                        .filter(asked -> asked.qid().equals(row.get("qid").asText()))
                        .findFirst()
                        .orElseThrow();
                if (one.goldOf(question).answer() instanceof Answer.Offset offset) {
                    Point point = one.keyframes().get(question.step()).camera().pointAt(offset.ahead(), offset.left());
                    misses.add(trueFootprint(timeline, row).distance(new Vec2(point.x(), point.y())));
                }
            }
        }
        assertThat(misses).hasSizeGreaterThan(20).allMatch(miss -> miss < 0.015);
    }

    /** If this fails on purpose, raise the recipe's version: users' gates and caches rest on these bytes. */
    @Test
    void questionsAndGoldsAreThoseOfThisVersion() throws IOException {
        List<String> files = new ArrayList<>();
        for (Case one : cases) {
            files.add(Files.readString(file(one, "questions.jsonl")));
            files.add(Files.readString(file(one, "gold.jsonl")));
        }
        assertThat(Sha256.hex(files.toArray()))
                .isEqualTo("dedb70fd990be84227223a3f5aa2d2502990875324ba77dbd8b1a8dac049248c");
    }

    private static void assertAsksDensely(List<Case> all) {
        List<Gold> golds = golds(all);
        assertThat(all).allSatisfy(one -> assertThat(one.questions()).isNotEmpty());
        assertThat(golds)
                .hasSizeGreaterThanOrEqualTo(40)
                .anyMatch(gold -> gold.answer().equals(Answer.unknown()));
        assertThat(golds).extracting(gold -> gold.labels().scope()).contains(Scope.NOW, Scope.MEMORY);
        assertThat(golds)
                .extracting(gold -> gold.labels().family())
                .contains("clear_path", "ego_now", "ego_mem", "object_where");
    }

    private static Query meaning(JsonNode row) {
        JsonNode slots = row.get("slots");
        Thing thing = new Thing(
                slots.path("kind").asText(),
                Optional.ofNullable(slots.at("/attributes/color").textValue()));
        return switch (row.get("template").asText()) {
            case "ego_now" -> new Query.EgoNow(thing);
            case "ego_mem" -> new Query.EgoMem(thing);
            case "object_where" -> new Query.ObjectWhere(thing);
            default ->
                new Query.ClearPath(
                        Query.Direction.valueOf(slots.get("direction").asText().toUpperCase(Locale.ROOT)),
                        OptionalDouble.of(slots.get("cap").asDouble()));
        };
    }

    private static Rect trueFootprint(JsonNode timeline, JsonNode gold) {
        JsonNode id = gold.at("/entities/0");
        double seenAt = timeline.at("/ego/keyframes/" + gold.at("/evidence_k/0").asInt() + "/t")
                .asDouble();
        JsonNode size = timeline.at("/world/entities")
                .valueStream()
                .filter(entity -> entity.get("id").equals(id))
                .findFirst()
                .orElseThrow()
                .get("size");
        JsonNode place = timeline.at("/world/placements")
                .valueStream()
                .filter(row -> row.get("entity").equals(id)
                        && row.get("t0").asDouble() <= seenAt
                        && seenAt < row.get("t1").asDouble(Double.MAX_VALUE))
                .findFirst()
                .orElseThrow();
        double yawDeg = 2
                * Math.toDegrees(Math.atan2(
                        place.at("/rot/3").asDouble(), place.at("/rot/0").asDouble()));
        return new Rect(
                Pose.of(place.at("/pos/0").asDouble(), place.at("/pos/1").asDouble(), yawDeg),
                size.get(0).asDouble(),
                size.get(1).asDouble());
    }

    private static List<Gold> golds(List<Case> all) {
        return all.stream().flatMap(one -> one.golds().values().stream()).toList();
    }

    private static List<JsonNode> rows(Case one, String name) {
        return JsonFiles.lines(file(one, name)).stream().map(Fields::node).toList();
    }

    private static Path file(Case one, String name) {
        return root.resolve("private").resolve(one.info().id()).resolve(name);
    }
}
