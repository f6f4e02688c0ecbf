package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.FrameImage;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.viewer.CaseJavaScriptWriter.Written;
import io.github.stbench.report.viewer.PageAssetsFolder.PagePicture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes the page for one run, or for two side by side. The page holds the overview and the lists; each case is a script
 * beside it, which a browser loads from disk when it is opened.
 */
public final class ViewerWriter {
    private final List<StoredRun> runs;
    private final List<RunResults> results;
    private final Optional<ComparableRuns> comparison;

    /**
     * Compares the runs, and writes nothing yet.
     *
     * @param runs the base comes first
     * @throws BadInputException if two runs do not compare
     */
    public ViewerWriter(List<StoredRun> runs) {
        this.runs = runs;
        this.results = runs.stream().map(StoredRun::results).toList();
        this.comparison = runs.size() == 1 ? Optional.empty() : Optional.of(ComparableRuns.of(results));
    }

    /**
     * Writes the page, and those of its scripts that are not written yet.
     *
     * @return what the page lacks, in words
     */
    public List<String> write(CaseJavaScriptWriter scripts) {
        List<CaseAnswers> cases = CaseAnswers.of(runs);
        List<Written> written = cases.parallelStream().map(scripts::write).toList();
        PageAssetsFolder files = new PageAssetsFolder(scripts.page());
        files.carry(
                written.stream().flatMap(one -> one.pictures().stream()).collect(toSet()),
                picturesAsSeen(scripts, cases, written));

        List<String> gaps = gaps(scripts, written);
        OverviewData overview = OverviewData.of(
                results,
                names(),
                comparison,
                revision(scripts),
                gaps,
                cases.stream().map(CaseAnswers::line).toList(),
                written.stream().flatMap(one -> one.questions().stream()).toList());
        Disk.write(scripts.page(), PageAssembler.of(overview, files.name()));
        return gaps;
    }

    /** Whether there is such a page already, with pictures. */
    public static boolean hasFrames(Path page) {
        return Files.exists(page) && new PageAssetsFolder(page).hasFrames();
    }

    /** Two runs of one agent are told apart by their folders. */
    private List<String> names() {
        boolean areAlike = results.stream()
                        .map(run -> FigureFormat.title(run.identity()))
                        .distinct()
                        .count()
                < runs.size();
        return runs.stream()
                .map(run -> FigureFormat.title(run.results().identity())
                        + (areAlike
                                ? " in "
                                        + Text.oneLine(
                                                String.valueOf(run.folder().getFileName()), 80)
                                : ""))
                .toList();
    }

    /** Whose published rows to show. Older runs and the Python tool's do not record it. */
    private String revision(CaseJavaScriptWriter scripts) {
        return results.stream()
                .flatMap(run -> Stream.ofNullable(run.identity().dataset()))
                .flatMap(data -> Stream.ofNullable(data.revision()))
                .findFirst()
                .or(scripts::revision)
                .orElse(OfficialSuite.REVISION);
    }

    /** Under the conditions of the last run, which in a comparison is the one under test. */
    private Map<PagePicture, FrameImage> picturesAsSeen(
            CaseJavaScriptWriter scripts, List<CaseAnswers> cases, List<Written> written) {
        Conditions conditions = Conditions.of(results.get(results.size() - 1).identity().stream());
        Map<PagePicture, FrameImage> pictures = new HashMap<>();
        for (int i = 0; i < cases.size() && conditions != Conditions.CLEAN; i++) {
            if (!written.get(i).pictures().isEmpty()) {
                Case source = scripts.read(cases.get(i).info());
                conditions
                        .wrap(StoredCaseStream.of(source), 0)
                        .frames()
                        .forEach(frame -> pictures.put(
                                new PagePicture(source.files(), source.window().k0() + frame.k()),
                                frame.sensors().picture().orElseThrow()));
            }
        }
        return pictures;
    }

    private List<String> gaps(CaseJavaScriptWriter scripts, List<Written> written) {
        if (!scripts.hasDataset()) {
            return List.of("The dataset was not found, so this page has no frames and no maps. "
                    + DatasetSearch.advice(results.get(0)));
        }
        long lacking = written.stream().filter(one -> !one.staged()).count();
        return lacking == 0
                ? List.of()
                : List.of("The dataset's files for " + Text.count(lacking, "case")
                        + " are missing or damaged, so this page has no frames and no maps for them.");
    }
}
