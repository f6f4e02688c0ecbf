package io.github.stbench.core.results;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run on disk: its results and, if they came along, its case folders.
 *
 * @param atHand by id, cases that need not be read from their folders
 */
public record StoredRun(Path folder, RunResults results, Map<String, CaseResult> atHand) {

    public StoredRun(Path folder, RunResults results) {
        this(folder, results, Map.of());
    }

    /**
     * Reads a run's folder, or a results file by any name.
     *
     * @throws BadInputException if it is neither
     */
    public static StoredRun open(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(RunFolder.RESULTS) : path;
        if (!Files.exists(file)) {
            throw new BadInputException(
                    path + ": there is no run here; name a folder that holds " + RunFolder.RESULTS + ", or that file");
        }
        return new StoredRun(
                requireNonNull(file.toAbsolutePath().getParent()), ResultsReader.read(JsonFiles.document(file)));
    }

    /** The one case in a folder that {@code run} wrote, if it is such a folder. Its cells all weigh the same. */
    public static Optional<StoredRun> ofSingleCase(Path folder) {
        CaseFolder files = new CaseFolder(folder);
        return files.readSummary().map(summary -> {
            ScoreRow row = files.readRows().stream()
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(folder + ": this case has no rows; run it again"));
            var info = new CaseInfo(row.caseId(), row.script(), row.layout(), row.robot(), row.job(), row.length());
            CaseResult result = files.readFinished(info)
                    .orElseGet(() -> new CaseResult.Played(info, summary, List.of(), Optional.empty(), false));

            return new StoredRun(
                    folder.toAbsolutePath(),
                    RunResults.of(
                            files.readIdentity(), CellWeights.UNIFORM, List.of(result), RunResults.Circumstances.NONE));
        });
    }

    public CaseFolder caseFolder(String caseId) {
        boolean singleCase = results.cases().size() == 1 && Files.exists(folder.resolve("summary.json"));
        return new CaseFolder(
                singleCase ? folder : folder.resolve(RunFolder.CASES).resolve(caseId));
    }

    /** Where the dataset was when the run was made. */
    public Optional<Path> notedDataset() {
        return JsonFiles.documentIfExists(folder.resolve(RunFolder.DATASET_NOTE))
                .map(note -> Path.of(note.get("folder").text()));
    }

    /** Every selected case: from its folder if that agrees with the results, else from the results alone. */
    public List<CaseResult> cases() {
        Map<String, List<ScoreRow>> rows = results.rows().stream().collect(groupingBy(ScoreRow::caseId));
        return results.cases().stream()
                .map(entry -> requireNonNullElseGet(
                        atHand.get(entry.id()), () -> read(entry, rows.getOrDefault(entry.id(), List.of()))))
                .toList();
    }

    private CaseResult read(ResultsCaseEntry entry, List<ScoreRow> rows) {
        return caseFolder(entry.id())
                .readFinished(entry.info())
                .filter(played -> GradedQuestion.rows(played.questions()).equals(rows))
                .<CaseResult>map(played -> played)
                .orElseGet(() -> new CaseResult.Listed(
                        entry.info(),
                        entry.status(),
                        rows.stream().map(row -> fromRowAlone(row, entry)).toList()));
    }

    private static GradedQuestion fromRowAlone(ScoreRow row, ResultsCaseEntry entry) {
        return new GradedQuestion(
                row, Optional.empty(), Optional.empty(), entry.faultOf(row).map(TextOnlyFault::new));
    }
}
