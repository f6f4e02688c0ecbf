package io.github.stbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import io.github.stbench.core.Disk;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.TestDescriptor;

/** A run replaces only the finished cases that it plays again. */
class KeptRunsTest {
    @TempDir
    Path out;

    @Test
    void oneQuestionLeavesTheWholeRunAsItWasAndLinksToItsOwnPage() throws IOException {
        reckless().run(GatedTestCase.class);
        String whole = Files.readString(home().resolve("results.json"));

        Launch.Seen seen = reckless()
                .set("stbench.failOn", "catastrophe")
                .run(selectMethod(GatedTestCase.class.getName(), "b54c0b1a53c39523"));
        reckless().set("stbench.question", Launch.QUESTION).run(GatedTestCase.class);

        assertThat(home().resolve("results.json")).hasContent(whole);
        assertThat(home().resolve("view.html")).exists();
        assertThat(Disk.list(home().resolve("cases"))).hasSize(Launch.CASES);
        assertThat(others()).hasSize(2).allMatch(run -> run.results().cases().size() == 1);
        assertThat(seen.failed().values())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("others/data-case-b54c0b1a53c39523-"));
    }

    @Test
    void aResumedQuestionCostsNothingAndLeavesTheWholeRunToo() {
        new Launch(out).run(GatedTestCase.class);
        int built = Agents.BUILT.get();

        assertThat(resuming()
                        .run(selectMethod(GatedTestCase.class.getName(), Launch.QUESTION))
                        .passed())
                .containsExactly(Launch.QUESTION);
        assertThat(Agents.BUILT).hasValue(built);
        assertThat(StoredRun.open(home()).results().rows()).hasSize(Launch.QUESTIONS);
    }

    @ParameterizedTest
    @CsvSource({"stbench.system, all_unknown", "stbench.brief, neutral", "stbench.repeats, 2", "stbench.shard, 1/2"})
    void aRunOfAnotherKindMovesTheEarlierAsideFromWhereItResumes(String setting, String value) {
        new Launch(out).run(GatedTestCase.class);
        RunResults first = StoredRun.open(home()).results();

        new Launch(out).set(setting, value).run(GatedTestCase.class);
        assertThat(others()).singleElement().satisfies(run -> {
            assertThat(run.results().rows()).isEqualTo(first.rows());
            assertThat(run.folder().resolve("view.html")).exists();
        });

        int built = Agents.BUILT.get();
        assertThat(resuming().run(GatedTestCase.class).passed()).hasSize(Launch.QUESTIONS + 2);
        assertThat(Agents.BUILT).hasValue(built);
        assertThat(StoredRun.open(home()).results().identity()).isEqualTo(first.identity());
    }

    @Test
    @Tag("full")
    void eachSeedKeepsItsRun() {
        Launch generating = new Launch(out).set("stbench.data", "").set("stbench.cache", out.resolve("cache"));
        for (int seed = 1; seed <= 2; seed++) {
            String firstCase =
                    generating
                            .set("stbench.seed", seed)
                            .discover(selectClass(GatedTestCase.class))
                            .getDescendants()
                            .stream()
                            .filter(TestDescriptor::mayRegisterTests)
                            .findFirst()
                            .orElseThrow()
                            .getDisplayName();
            generating.run(selectMethod(GatedTestCase.class.getName(), firstCase));
        }
        assertThat(StoredRun.open(home()).results().identity().dataset().seed()).isEqualTo(2);
        assertThat(others())
                .singleElement()
                .satisfies(
                        run -> assertThat(run.folder().getFileName().toString()).startsWith("smoke-seed-1-"));
    }

    @Test
    void theSameRunAgainOrAWiderOneJustReplacesIt() {
        new Launch(out).set("stbench.place", "apartment").run(GatedTestCase.class);
        new Launch(out).run(GatedTestCase.class);
        new Launch(out).set("stbench.workers", 2).run(GatedTestCase.class);
        assertThat(others()).isEmpty();
    }

    private Launch reckless() {
        return new Launch(out).agent(Agents.Reckless.class);
    }

    private Launch resuming() {
        return new Launch(out).set("stbench.resume", true);
    }

    private Path home() {
        return out.resolve(GatedTestCase.class.getName());
    }

    private List<StoredRun> others() {
        return Disk.list(home().resolve("others")).stream().map(StoredRun::open).toList();
    }
}
