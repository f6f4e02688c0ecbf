package io.github.stbench.junit;

import static io.github.stbench.junit.Launch.CASE;
import static io.github.stbench.junit.Launch.CASES;
import static io.github.stbench.junit.Launch.QUESTION;
import static io.github.stbench.junit.Launch.QUESTIONS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathRoots;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import io.github.stbench.junit.fixtures.scanned.InheritingTestCase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.launcher.TagFilter;

class SelectorsTest {
    private static final String CLASS = GatedTestCase.class.getName();

    @TempDir
    Path out;

    private Launch launch;

    @BeforeEach
    void prepare() {
        launch = new Launch(out);
    }

    @Test
    void everyUniqueIdSelectsItsOwnTestWithTheSameResult() {
        launch.agent(Agents.Reckless.class);
        List<TestDescriptor> tests = launch.run(GatedTestCase.class)
                .tests()
                .started()
                .map(event -> event.getTestDescriptor())
                .toList();
        assertThat(tests)
                .hasSize(QUESTIONS + 2)
                .allSatisfy(test -> assertThat(
                                launch.run(selectUniqueId(test.getUniqueId())).displayNames())
                        .containsExactly(test.getDisplayName()));
    }

    @Test
    void aQuestionByNameRunsOnlyItsCase() {
        int built = Agents.BUILT.get();
        assertThat(launch.run(selectMethod(CLASS, QUESTION)).ran()).containsExactly(QUESTION);
        assertThat(Agents.BUILT).hasValue(built + 1);
    }

    @Test
    void aQuestionBesideItsCaseIsRunOnce() {
        assertThat(launch.run(selectMethod(CLASS, QUESTION), selectMethod(CLASS, CASE))
                        .ran())
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void aQuestionBySettingSkipsTheGates() {
        Launch.Seen seen = launch.set("stbench.question", QUESTION).run(GatedTestCase.class);
        assertThat(seen.passed()).containsExactly(QUESTION);
        assertThat(seen.skipped()).containsExactly("gate_1", "gate_2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *GatedTestCase#4d3ff510e1759a3c_9aefcd2855a366bf                | 1
            Benchmarks$GatedTestCase#4d3ff510e1759a3c_9*+4d3ff510e1759a3c_2* | 2
            Other#x, **/Benchmarks$GatedTestCase.java#4d3f*                 | 4
            '#gate*'                                                        | 2
            *GatedTestCase#gate_1, *GatedTestCase                           | 34
            """)
    void mavensPatternsReachQuestions(String patterns, int tests) {
        Launch.Seen seen = launch.set("test", patterns).run(GatedTestCase.class);
        assertThat(seen.passed()).hasSize(tests).isEqualTo(seen.ran());
    }

    @Test
    void aNameThatSelectsNothingFails() {
        assertThat(launch.run(selectMethod(CLASS, CASE + "_nope")).failed().get(CASE + "_run"))
                .hasMessageContainingAll("\"nope\"", "9aefcd2855a366bf");
        assertThat(launch.run(selectMethod(CLASS, "gate_3")).failed().get("gate_3"))
                .hasMessageContaining("has no test named \"gate_3\"");
        assertThat(launch.set("test", CLASS + "#gaet*").run(GatedTestCase.class).failed())
                .containsOnlyKeys("gaet");
    }

    @Test
    void aGateAloneStillScoresAllItsCases() {
        int built = Agents.BUILT.get();
        Launch.Seen seen = launch.run(selectMethod(CLASS, "gate_1"));
        assertThat(seen.passed()).containsExactly("gate_1");
        assertThat(seen.printed()).contains("7 of 7 cases finished");
        assertThat(Agents.BUILT).hasValue(built + CASES);
    }

    @Test
    void theFirstSettingOfAPropertiesFileWithABomCounts() throws IOException {
        Properties file = new Properties();
        file.load(new ByteArrayInputStream(("\uFEFFstbench.case = " + CASE + " \r\n").getBytes(UTF_8)));
        file.forEach((key, value) -> launch.set(key.toString(), value));
        assertThat(launch.run(GatedTestCase.class).passed()).hasSize(4);
    }

    @Test
    void familiesNarrowTheTestsButNotTheGates() {
        Launch.Seen seen = launch.set("stbench.family", "way_to, Open_Heading").run(GatedTestCase.class);
        assertThat(seen.passed()).hasSize(4 + 2);
        assertThat(seen.skipped()).hasSize(4).allMatch(name -> name.endsWith("_run"));

        assertThat(launch.set("stbench.family", "person_mem")
                        .run(GatedTestCase.class)
                        .failed()
                        .values())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("stbench.family"));
    }

    @ParameterizedTest
    @CsvSource({"stbench, 34", "robot & slow, 34", "gate, 2", "drone, 5", "apartment & short, 4", "!slow, 0"})
    void tagsSelectCasesAndGates(String tags, int tests) {
        assertThat(launch.filter(TagFilter.includeTags(tags))
                        .run(GatedTestCase.class)
                        .passed())
                .hasSize(tests);
    }

    @Test
    void scansFindAnInheritedBenchmarkOnceUnderItsOwnName() throws URISyntaxException {
        Path root = Path.of(
                getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
        Launch.Seen seen = launch.filter(ClassNameFilter.includeClassNamePatterns(".*\\.scanned\\..*"))
                .run(
                        selectClasspathRoots(Set.of(root)).get(0),
                        selectPackage(InheritingTestCase.class.getPackageName()),
                        selectClass(InheritingTestCase.class));

        assertThat(seen.passed()).hasSize(QUESTIONS + 2).doesNotHaveDuplicates();
        assertThat(out.resolve(InheritingTestCase.class.getName())).isDirectory();
    }

    @Test
    void runsInsideASuite() {
        Launch.Seen seen = launch.engine("junit-platform-suite").run(Benchmarks.SuiteTestCase.class);
        assertThat(seen.passed()).hasSize(QUESTIONS + 2);
        UniqueId first =
                seen.tests().started().list().get(0).getTestDescriptor().getUniqueId();
        assertThat(launch.run(selectUniqueId(first)).passed()).containsExactly(QUESTION);
    }

    @Test
    void otherEnginesTestsCostNothing() {
        Launch.Seen seen = launch.set("stbench.case", CASE)
                .run(
                        selectClass(TreeTest.class),
                        selectMethod(TreeTest.class, "discoveryBuildsNoAgentAndWritesNothing"),
                        selectUniqueId("[engine:junit-jupiter]/[class:" + CLASS + "]"));
        assertThat(seen.ran()).isEmpty();
        assertThat(out).isEmptyDirectory();
    }
}
