package io.github.stbench.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Comparator.comparingDouble;

import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.results.ViewerLinks;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The short Markdown that GitHub Actions shows on a job's page. */
public final class StepSummary {
    private static final String VARIABLE = "GITHUB_STEP_SUMMARY";
    private static final String END = "<!-- /stbench -->\n\n";
    private static final int WORST = 5;

    private StepSummary() {}

    /** Adds a comparison's scorecard, if the environment names a summary. */
    public static void add(ComparableRuns comparison) {
        MarkdownDocument page = new MarkdownDocument();
        RunsScorecard.write(page, comparison);
        add(page.toString(), page.toString());
    }

    public static void add(RunResults results, List<GateVerdict> verdicts) {
        MarkdownDocument page = new MarkdownDocument();
        page.heading(2, "SpatiotemporalBench gates: " + FigureFormat.title(results.identity()));
        page.table(table(verdicts));
        add(page.toString(), page.toString());
    }

    static void add(StoredRun run, List<GateVerdict> verdicts) {
        if (file().isPresent()) {
            add(run.folder().toString(), of(run, verdicts));
        }
    }

    static void addFailure(Path folder, String title, String cause) {
        MarkdownDocument page = new MarkdownDocument();
        page.heading(2, "SpatiotemporalBench: " + title);
        page.paragraph("FAILED, with no results: " + Text.oneLine(cause, 2000));
        add(folder.toString(), page.toString());
    }

    static String of(StoredRun run, List<GateVerdict> verdicts) {
        RunResults results = run.results();
        MarkdownDocument page = new MarkdownDocument();
        page.heading(2, "SpatiotemporalBench: " + FigureFormat.title(results.identity()));
        page.paragraph("On the " + results.dataText() + ": " + FigureFormat.finished(results.cases()) + "; cost "
                + FigureFormat.dollars(results.costUsd()) + ".");
        page.table(ConsoleSummary.scores(results));
        if (!verdicts.isEmpty()) {
            page.table(table(verdicts));
        }
        if (results.latency() != null) {
            page.table(LatencyText.table(results.latency()));
            page.paragraph(FigureFormat.method(results.latency()));
        }
        worst(page, run);
        if (!results.notes().isEmpty()) {
            page.list(results.notes());
        }
        return page.toString();
    }

    private static TextTable table(List<GateVerdict> verdicts) {
        TextTable table = new TextTable("verdict", "gate", "found");
        verdicts.forEach(
                verdict -> table.row(verdict.status(), verdict.subject(), String.join("; ", verdict.findings())));
        return table;
    }

    private static void worst(MarkdownDocument page, StoredRun run) {
        List<GradedQuestion> worst = run.cases().stream()
                .flatMap(result -> result.questions().stream())
                .filter(question -> question.row().score() < 0)
                .sorted(comparingDouble(question -> question.row().score()))
                .limit(WORST)
                .toList();
        if (!worst.isEmpty()) {
            TextTable table = new TextTable("worst questions", "asks", "answer", "gold", "in the viewer");
            worst.forEach(question -> table.row(
                    question.title(),
                    question.gist(),
                    question.answerText(),
                    question.goldText(),
                    RunFolder.VIEW + ViewerLinks.anchor(question.row())));
            page.table(table);
        }
    }

    private static Optional<Path> file() {
        return Optional.ofNullable(System.getenv(VARIABLE))
                .filter(name -> !name.isBlank())
                .map(Path::of);
    }

    private static void add(String subject, String markdown) {
        file().ifPresent(file -> {
            try {
                put(file, subject, markdown);
            } catch (IOException e) {
                // A container often has the variable but not the file. That is no reason to fail a build.
                System.err.println("stbench: " + VARIABLE + " cannot be written (" + Text.describe(e) + ")");
            }
        });
    }

    /** Appends a block, in place of any earlier one on the same subject. Test forks may do so at once. */
    static synchronized void put(Path file, String subject, String markdown) throws IOException {
        String begin = "<!-- stbench " + Sha256.id(subject) + " -->\n";
        try (FileChannel channel = FileChannel.open(file, CREATE, READ, WRITE)) {
            channel.lock();
            // Latin-1 gives others' bytes back as they were, and ours are ASCII.
            String others = new String(Channels.newInputStream(channel).readAllBytes(), ISO_8859_1)
                    .replaceFirst("(?s)\n" + begin + ".*?" + END, "");
            byte[] content =
                    (others + "\n" + begin + "\n" + SecretRedactor.hide(markdown) + "\n" + END).getBytes(ISO_8859_1);
            Channels.newOutputStream(channel.truncate(0)).write(content);
        }
    }
}
