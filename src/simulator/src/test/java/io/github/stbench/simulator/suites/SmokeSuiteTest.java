package io.github.stbench.simulator.suites;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Query;
import io.github.stbench.Thing;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.GeneratedManifest;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.simulator.suites.Generated.Row;
import io.github.stbench.simulator.validity.GateFinding;
import io.github.stbench.simulator.validity.GateStrictness;
import io.github.stbench.simulator.validity.ValidityCheck;
import io.github.stbench.simulator.validity.ValidityReport;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Generates the default seed from cold, in the build's cache, so that later modules run on what was checked here. */
class SmokeSuiteTest {
    private static Generated smoke;

    @BeforeAll
    static void generate() {
        Suite suite = SuiteResolver.named(
                "smoke",
                SuiteResolver.DEFAULT_SEED,
                Path.of("../../target/stbench-cache").toAbsolutePath().normalize());
        Disk.delete(suite.folder());
        smoke = Generated.of(suite);
    }

    @Test
    void folderHoldsExactlyTheCasesThatWereListed() {
        Path root = smoke.suite().folder();

        assertThat(SuiteResolver.inFolder(root).cases()).isEqualTo(smoke.suite().cases());
        assertThat(Dataset.open(root).provenance().fingerprint())
                .isEqualTo(GeneratedManifest.of("smoke", 1, 6).fingerprint());
        assertThat(smoke.cases())
                .allSatisfy(one ->
                        assertThat(one.files().picture(one.window().k1() - 1)).isNotEmptyFile());
    }

    @Test
    void asksDenselyAndEveryFamilyOnEachOfItsJobs() {
        assertAsksDensely(smoke);
        assertThat(smoke.rows().stream().map(row -> row.source().info().robot() + " " + row.family()))
                .hasSameElementsAs(StandardSuiteTest.FAMILIES_BY_JOB);
    }

    /** Of this seed only: a warehouse expects so few of them that another seed can draw none. */
    @Test
    void everyPlaceHasAQuestionWhoseGoldIsUnknown() {
        assertThat(smoke.rows().stream()
                        .filter(Row::isUnknown)
                        .map(row -> row.source().info().place())
                        .distinct())
                .hasSize(3);
    }

    @Test
    @Tag("full")
    void otherSeedsAskDenselyAndAgreeWithTheirTrueScenes(@TempDir Path cache) {
        for (long seed = 2; seed <= 6; seed++) {
            Generated other = Generated.of("smoke", seed, cache);
            assertAsksDensely(other);
            assertThat(other.audit()).isNotEmpty();
            Disk.delete(other.suite().folder());
        }
    }

    @Test
    void eachGoldEarnsFullCredit() {
        assertThat(smoke.rows())
                .isNotEmpty()
                .allSatisfy(
                        row -> assertThat(row.gold().grade(row.gold().answer()).score())
                                .isCloseTo(1, within(1e-9)));
    }

    @Test
    void eachTextParsesToItsSlots() {
        assertThat(smoke.rows())
                .allSatisfy(row -> assertThat(Query.parse(
                                row.question().text(), row.question().answerType()))
                        .contains(meaning(row)));
    }

    @Test
    void noSubjectIsAskedTwiceInACaseUnlessItHasMoved() {
        for (Case one : smoke.cases()) {
            TrueScene scene = new TrueScene(one);
            assertThat(smoke.rowsOf(one).stream()
                            .map(row -> row.gold().line())
                            .flatMap(gold -> gold.subjects().stream()
                                    .map(subject -> gold.entities().isEmpty() || !subject.startsWith("e:")
                                            ? subject
                                            : scene.find(
                                                    gold.entities().get(0),
                                                    gold.evidenceK().get(0)))))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void noQuestionIsAskedTwiceWithTheSameGold() {
        assertThat(smoke.cases())
                .allSatisfy(one -> assertThat(smoke.rowsOf(one))
                        .extracting(
                                row -> List.of(row.question().text(), row.gold().answer()))
                        .doesNotHaveDuplicates());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ego_mem",
                "object_where",
                "clear_path",
                "closest_person",
                "task_things",
                "tangle_ahead",
                "open_heading"
            })
    void theAuditCatchesGoldsThatLeaveSomethingOut(String family) {
        assertThat(smoke.auditCatchesSpoiltGoldsOf(family)).isTrue();
    }

    @Test
    void goldsOfEveryFamilyAgreeWithTheTrueScene() {
        assertThat(smoke.audit()).hasSize(11);
    }

    @Test
    void perfectReaderAnswersEveryFamilyFromTheChannelThoughThreeShiftsProveNothing() {
        ValidityReport report = ValidityCheck.run(smoke.suite(), smoke.suite().cases(), 2, ProgressListener.SILENT);

        assertThat(report.groups())
                .hasSameSizeAs(StandardSuiteTest.FAMILIES_BY_JOB)
                .allSatisfy(group -> assertThat(group.finding(GateFinding.ValidityGate.CEILING)
                                .orElseThrow()
                                .figure()
                                .mean())
                        .as("%s %s", group.job(), group.family())
                        .isGreaterThanOrEqualTo(0.95));
        assertThat(report.failures(GateStrictness.EVIDENCE))
                .filteredOn(line -> line.contains("too few shifts"))
                .hasSize(4);
    }

    /** Users' gates and baselines rest on these bytes. They change only with the version. */
    @Test
    void questionsAndGoldsAreThoseOfThisVersion() throws IOException {
        assertThat(smoke.hash()).isEqualTo("c71bf6f4b4d24844e889db8c526f8129d78cbeb5444003d46e39d8233ed41c46");
    }

    @Test
    void contentIsThatOfThisVersion() {
        assertThat(Digests.of(smoke.suite().folder(), smoke.suite().cases()))
                .isEqualTo(new Digests("dc4926aa6d49430b", "de7ae063c3171672", "575cce783e9cbba5", "7110455949672144"));
    }

    /** The mean red, green and blue of each quarter of one frame. JPEG encoders differ too much for a hash. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            vacuum, 174 162 147 151 139 140 122 97 82 133 97 76
            helper, 210 210 208 208 209 206 176 147 119 190 177 163
            amr, 136 133 127 138 140 144 167 168 162 160 161 156
            drone, 81 82 84 74 75 77 90 91 94 90 91 95
            """)
    void framesLookAsInThisVersion(String robot, String means) throws IOException {
        Case first = smoke.cases().stream()
                .filter(one -> one.info().robot().equals(robot))
                .min(Comparator.comparing(one -> one.info().shiftId()))
                .orElseThrow();

        assertThat(quarterMeans(ImageIO.read(first.files().picture(20).toFile())))
                .containsExactly(
                        Stream.of(means.split(" "))
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(2.0));
    }

    private static double[] quarterMeans(BufferedImage image) {
        int width = image.getWidth() / 2;
        int height = image.getHeight() / 2;
        return IntStream.range(0, 12)
                .mapToDouble(i -> IntStream.of(image.getRaster()
                                .getSamples(i / 3 % 2 * width, i / 6 * height, width, height, i % 3, (int[]) null))
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private static void assertAsksDensely(Generated suite) {
        assertThat(suite.cases()).allSatisfy(one -> assertThat(one.questions()).isNotEmpty());
        assertThat(suite.rows()).anyMatch(Row::isUnknown);
        assertThat(suite.rows().stream()
                        .collect(groupingBy(
                                row -> row.source().info().place(),
                                mapping(row -> row.gold().labels().scope(), toList()))))
                .hasSize(3)
                .allSatisfy((place, scopes) -> assertThat(scopes)
                        .hasSizeGreaterThanOrEqualTo(40)
                        .contains(NowOrMemory.NOW, NowOrMemory.MEMORY));
    }

    static Query meaning(Row row) {
        QuestionSlots slots = new QuestionSlots(row.asked().get("slots"));
        Thing thing = new Thing(slots.kind(), slots.colour());
        return switch (row.family()) {
            case "ego_now" -> new Query.EgoNow(thing);
            case "ego_mem" -> new Query.EgoMem(thing);
            case "object_where" -> new Query.ObjectWhere(thing);
            case "way_to" -> new Query.WayTo(thing);
            case "open_heading" -> new Query.OpenHeading();
            case "closest_approach" -> new Query.ClosestApproach();
            case "approach_mem" -> new Query.ApproachMem();
            case "closest_person" -> new Query.ClosestPerson(slots.task());
            case "tangle_ahead" -> new Query.TangleAhead();
            case "task_things" -> new Query.TaskThings(slots.task());
            case "object_was" -> new Query.ObjectWas(thing, slots.task());
            case "look_first" -> new Query.LookFirst(thing);
            case "last_seen" -> new Query.LastSeen(thing);
            case "area_changes" ->
                new Query.AreaChanges(
                        Query.Change.valueOf(slots.json().get("change").asText().toUpperCase(Locale.ROOT)),
                        slots.centre().toPoint(),
                        slots.json().get("radius_m").asDouble(),
                        slots.task());
            default ->
                new Query.ClearPath(
                        slots.direction(),
                        row.source().rig().robot().flies()
                                ? OptionalDouble.empty()
                                : OptionalDouble.of(slots.json().get("cap").asDouble()));
        };
    }
}
