package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.Comparison;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.StoredRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Writes the page for one run, or for two side by side. The page holds the overview and the lists; each case is a script
 * beside it, which a browser loads from disk when it is opened.
 *
 * @param runs the base comes first
 * @param dataset without one there are no pictures and no maps
 */
public record Viewer(List<StoredRun> runs, Optional<CaseReader> dataset, Frames frames) {
    /**
     * Replaces a page and its files.
     *
     * @return what the page lacks, in words
     * @throws BadInputException if two runs do not compare
     */
    public List<String> write(Path page) {
        List<Results> results = runs.stream().map(StoredRun::results).toList();
        Optional<Comparison> comparison = runs.size() == 1 ? Optional.empty() : Optional.of(Comparison.of(results));
        dataset.ifPresent(reader -> Dataset.requireOutside(reader.root(), page));
        List<CaseAnswers> cases = CaseAnswers.of(runs);

        PageFiles files = new PageFiles(page);
        files.clear();
        List<Written> written =
                cases.parallelStream().map(answers -> write(answers, files)).toList();
        files.carry(written.stream().flatMap(one -> one.pictures().stream()).collect(toSet()));

        List<String> gaps = gaps(written);
        Overview overview = Overview.of(
                results,
                comparison,
                gaps,
                cases.stream().map(CaseAnswers::line).toList(),
                written.stream().flatMap(one -> one.questions().stream()).toList());
        Disk.write(page, Html.of(overview, files.name()));
        return gaps;
    }

    /** Whether there is such a page already, with pictures. */
    public static boolean hasFrames(Path page) {
        return Files.exists(page) && new PageFiles(page).hasFrames();
    }

    /** What is kept of a case once its script is on disk. */
    private record Written(List<Overview.QuestionLine> questions, List<PageFiles.Picture> pictures, boolean staged) {}

    private Written write(CaseAnswers answers, PageFiles files) {
        CasePage page = CasePage.of(answers, dataset, frames);
        files.write(page);
        return new Written(page.lines(), page.pictures(), page.stage() != null);
    }

    private List<String> gaps(List<Written> written) {
        if (dataset.isEmpty()) {
            return List.of("The dataset was not found, so this page has no frames and no maps. "
                    + DatasetSearch.advice(runs.get(0).results()));
        }
        long lacking = written.stream().filter(one -> !one.staged()).count();
        return lacking == 0
                ? List.of()
                : List.of("The dataset's files for " + Text.count(lacking, "case")
                        + " are missing or damaged, so this page has no frames and no maps for them.");
    }
}
