package io.github.stbench.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadmeIT {
    private static final String AGENT = "src/main/java/com/example/MyAgent.java";

    private static final String WILD_GUESSES = """
            return switch (question.answerType()) {
                case OFFSET -> Answer.offset(999, 999);
                case POSITION -> Answer.position(999, 999);
                default -> Answer.unknown();
            };""";

    @ParameterizedTest
    @CsvSource({
        "pom.xml, '  <dependencyManagement>', </project>",
        AGENT + ", public final class, ",
        "src/test/java/com/example/MyAgentTest.java, @Spatio, "
    })
    void theReadmeShowsThisProject(String file, String from, String to) throws IOException {
        String source = Files.readString(Path.of("projects/readme", file));
        String shown = source.substring(source.indexOf(from), to == null ? source.length() : source.indexOf(to));
        assertThat(Project.ROOT.resolve("README.md"))
                .content()
                .contains(shown.stripTrailing().stripIndent());
    }

    @Test
    void gradesGatesAndMeasuresAndThenGradesTheEditedAgent(@TempDir Path folder) throws Exception {
        Project project = Project.copy("readme", folder);
        lendAllShiftsButOne(folder.resolve("cache"));

        Build first = project.mvn("-q", "test", "-Dstbench.latency.seconds=1")
                .isGreen()
                .printed("stbench: generating", "apartment_gen", "Latency by JMH", "PASSED");
        assertThat(Project.ROOT.resolve("README.md"))
                .content()
                .contains(first.log()
                        .lines()
                        .filter(line -> line.matches("\\w+_gen +\\+.*"))
                        .collect(joining("\n", "too short\n", "\n```")));
        List<LocatedJson> rows = project.results("MyAgentTest").get("rows").list();
        List<String> names = first.tests("MyAgentTest");
        assertThat(names).hasSize(rows.size() + 3).endsWith("gate_1", "gate_2", "latency");
        assertThat(rows)
                .hasSizeGreaterThanOrEqualTo(40)
                .noneMatch(row -> row.get("score").number() < 0);

        project.edit(AGENT, source -> source.replace("return Answer.unknown();", WILD_GUESSES));
        Build second =
                project.mvn("-q", "test", "-Dstbench.latency.enabled=false").isRed();

        assertThat(second.log()).doesNotContain("stbench: generating");
        assertThat(second.tests("MyAgentTest")).isEqualTo(names);
        assertThat(second.failures("MyAgentTest")).contains("gate_2");
        assertThat(project.results("MyAgentTest").get("rows").list())
                .filteredOn(row -> row.get("family").text().equals("object_where"))
                .isNotEmpty()
                .allMatch(row -> row.get("score").number() == -1);
    }

    /** From the outer build's cache, if it has them: generating one shift shows as much as generating twelve. */
    private static void lendAllShiftsButOne(Path cache) {
        Suite ours = SuiteResolver.named(SuiteResolver.DEFAULT_NAME, SuiteResolver.DEFAULT_SEED, CacheFolder.locate());
        String withheld = ours.cases().get(0).shiftId();
        if (Files.isDirectory(ours.folder())) {
            Disk.copy(
                    ours.folder(),
                    cache.resolve(ours.folder().getFileName()),
                    file -> !file.toString().contains(withheld));
        }
    }
}
