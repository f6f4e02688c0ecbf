package io.github.stbench.core.results;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A kind of file that stbench writes where a user points it. Each is known by its beginning, so that no other is replaced. */
public enum OwnFileKind {
    RESULTS("a run's results", "\"system\":", "\"sandbox\":", "\"channel\":"),
    MARKDOWN("a run's report", "# SpatiotemporalBench results: "),
    DATASET_NOTE("a run's note", "\"folder\":"),
    PAGE("a page", "<title>SpatiotemporalBench</title>", "Content-Security-Policy"),
    CASE_SUMMARY("a case's summary", "\"case\":", "\"script\":", "\"status\":"),
    ASKED("a case's questions", "{\"qid\":", "\"step\":", "\"gold\":"),
    COMPARISON("a comparison", "# SpatiotemporalBench: comparison"),
    LATENCY_BASELINE("a latency baseline", "\"stbench_latency_baseline\""),
    JUNIT_XML("a run's tests", "<testsuites name=\"SpatiotemporalBench: "),
    METRICS("a run's metrics", "stbench_", "# EOF"),
    TREND("a run's metrics", "\"extra\": \"SpatiotemporalBench: "),
    CHECK_REPORT("a check's report", "\"format_version\":", "\"fingerprint\":", "\"groups\":"),
    TRIAL("a trial's settings", "\"trial_name\":", "\"task_set\":"),
    SCORECARD("a scorecard", "\"format\":", "\"complete\":", "\"brains\":"),
    SCORECARD_TEXT("a scorecard", "task  "),
    JUDGE_REPORT("a judge's report", "\"format\":", "\"judge\":", "\"figures\":"),
    STUDY_PLOT("a study's plot", "<svg", "weighted by path length"),
    STUDY("a study", "\"format\":", "\"fingerprint\":", "\"agents\":");

    private static final int BEGINNING_BYTES = 256 << 10;

    private final String what;

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<String> signs;

    OwnFileKind(String what, String... signs) {
        this.what = what;
        this.signs = List.of(signs);
    }

    public boolean isAt(Path file) {
        return signs.stream().allMatch(beginning(file)::contains);
    }

    /**
     * Checks that writing a file of this kind would lose nothing.
     *
     * @throws BadInputException if something else is there, other than an empty file
     */
    public void requireReplaceable(Path file) {
        boolean isFree = !Files.exists(file)
                || (Files.isRegularFile(file) && file.toFile().length() == 0);
        if (!isFree && !isAt(file) && !(this == PAGE && isThePythonTools(file))) {
            throw new BadInputException(file + " is not " + what
                    + " that stbench wrote, and would be replaced; move it away, or send the output elsewhere");
        }
    }

    /** The Python tool's page differs from ours. It is known by the results beside it, which record no code. */
    private static boolean isThePythonTools(Path page) {
        Path results = page.resolveSibling(RunFolder.RESULTS);
        return page.endsWith(RunFolder.VIEW)
                && Files.isDirectory(page.resolveSibling(RunFolder.CASES))
                && RESULTS.isAt(results)
                && !beginning(results).contains("\"agent_code\":");
    }

    private static String beginning(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream content = Files.newInputStream(file)) {
            return new String(content.readNBytes(BEGINNING_BYTES), ISO_8859_1);
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }
}
