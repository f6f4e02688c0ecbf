package io.github.stbench.report.viewer;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.core.suite.SuiteProvider;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for the dataset that some runs were made on. It never generates or downloads one. */
public final class DatasetSearch {
    private DatasetSearch() {}

    public static Optional<Path> find(List<StoredRun> runs) {
        return runs.stream()
                .flatMap(DatasetSearch::candidates)
                .filter(root -> fits(root, runs))
                .findFirst();
    }

    /**
     * Checks a folder that the user named.
     *
     * @throws BadInputException if it is no dataset, or another one
     */
    public static Path require(Path root, List<StoredRun> runs) {
        CaseIndex.read(root);
        if (!holdsQuestions(root, runs)) {
            throw new BadInputException(root + " does not hold this run's questions; name the dataset it was run on: "
                    + runs.get(0).results().dataText());
        }
        return root;
    }

    static String advice(RunResults results) {
        QuestionSetIdentity data = results.identity().dataset();
        return data == null || !data.isBuiltInSuite()
                ? "To add them: stbench view RUN --data DIR"
                : "To add them: stbench generate --suite " + data.suite() + " --seed " + data.seedText()
                        + ", then stbench view RUN";
    }

    private static Stream<Path> candidates(StoredRun run) {
        // The Python tool keeps its runs inside the dataset.
        Stream<Path> above = Stream.iterate(run.folder(), Objects::nonNull, Path::getParent);
        return Stream.of(
                        run.notedDataset().stream(),
                        above,
                        cached(run.results().identity().dataset()))
                .flatMap(paths -> paths);
    }

    private static Stream<Path> cached(@Nullable QuestionSetIdentity data) {
        Path cache = CacheFolder.locate();
        if (data == null || data.suite() == null || data.seed() == null) {
            Path usual = OfficialSuite.folderIn(cache, OfficialSuite.REVISION);
            return Stream.concat(Stream.of(usual), OfficialSuite.foldersIn(cache).stream())
                    .distinct();
        }
        List<Long> seeds = SuiteResolver.parseSeeds(data.seedText());
        return SuiteResolver.providers().stream()
                .map(SuiteProvider::name)
                .filter(data.suite()::equals)
                .map(name -> SuiteResolver.named(name, seeds, SuiteOverrides.NONE, cache)
                        .folder());
    }

    private static boolean fits(Path root, List<StoredRun> runs) {
        try {
            return Files.isDirectory(root.resolve("private/index")) && holdsQuestions(root, runs);
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    /** The Python tool records no fingerprint, but its qids are drawn afresh for each dataset. */
    private static boolean holdsQuestions(Path root, List<StoredRun> runs) {
        Optional<QuestionSetIdentity> recorded = runs.stream()
                .flatMap(run -> Stream.ofNullable(run.results().identity().dataset()))
                .findFirst();
        if (recorded.isPresent()) {
            return Dataset.open(root)
                    .provenance()
                    .fingerprint()
                    .equals(recorded.get().fingerprint());
        }
        List<ScoreRow> rows =
                runs.stream().flatMap(run -> run.results().rows().stream()).toList();
        return rows.isEmpty()
                || rows.stream().anyMatch(row -> holds(new CaseFiles(root, row.caseId()).golds(), row.qid()));
    }

    private static boolean holds(Path golds, String qid) {
        return Files.exists(golds)
                && JsonFiles.lines(golds).stream()
                        .anyMatch(gold -> gold.get("qid").id().equals(qid));
    }
}
