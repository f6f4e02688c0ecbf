package io.github.stbench.core.results;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A case's files. The summary is written last, so a case that has one is whole. */
public record CaseFolder(Path path) {

    private static final String REPEATS = "repeats";

    private record AnswerLine(String qid, JsonNode answer) {}

    /** Writes a case that was just played, with the end of what its agent printed. */
    public void write(RunIdentity identity, CaseResult.Played played, String printed) {
        List<GradedQuestion> questions = played.questions();
        // Written first and deleted last, since it marks the folder as ours.
        writeLines(asked(), questions, graded -> graded.asked().orElseThrow());
        writeLines(
                answers(),
                questions,
                graded -> new AnswerLine(graded.row().qid(), graded.answer().orElseThrow()));

        if (!printed.isEmpty()) {
            RedactedOutput.write(log(), printed);
        }
        writeLines(rows(), questions, GradedQuestion::row);
        RedactedOutput.write(
                summary(), Json.document(IdentityJson.write(identity).setAll(Json.objectOf(played.summary()))));
    }

    private static void writeLines(Path file, List<GradedQuestion> questions, Function<GradedQuestion, ?> line) {
        RedactedOutput.write(file, Json.lines(questions.stream().map(line).toList()));
    }

    public Optional<CaseSummary> readSummary() {
        return JsonFiles.documentIfExists(summary()).map(file -> {
            ResultsReader.formatOf(file);
            return file.as(CaseSummary.class);
        });
    }

    /** The case must have a summary. */
    RunIdentity readIdentity() {
        return IdentityJson.read(JsonFiles.document(summary()));
    }

    /** The case with its rows as they were scored then, if it is finished and has lost none. */
    public Optional<CaseResult.Played> readFinished(CaseInfo info) {
        return readSummary()
                .filter(summary -> summary.finished() && Files.exists(rows()))
                .map(summary -> new CaseResult.Played(info, summary, readQuestions(summary), Optional.empty(), true))
                .filter(CaseFolder::hasEveryRow);
    }

    private static boolean hasEveryRow(CaseResult.Played played) {
        return played.questions().size()
                == played.summary().scores().counts().values().stream()
                        .mapToInt(n -> n)
                        .sum();
    }

    List<ScoreRow> readRows() {
        return JsonFiles.lines(rows()).stream().map(ScoreRow::read).toList();
    }

    private List<GradedQuestion> readQuestions(CaseSummary summary) {
        Map<String, LocatedJson> answers = byQid(answers());
        Map<String, LocatedJson> asked = Files.exists(asked()) ? byQid(asked()) : Map.of();
        List<GradedQuestion> graded = new ArrayList<>();
        for (ScoreRow row : readRows()) {
            JsonNode answer = Optional.ofNullable(answers.get(row.qid()))
                    .map(line -> line.get("answer").node())
                    .orElse(AnswerJson.failed("missing"));
            Optional<String> fault =
                    Optional.ofNullable(summary.faults().get(row.qid())).or(() -> AnswerJson.faultReason(answer));
            graded.add(new GradedQuestion(
                    row,
                    Optional.ofNullable(asked.get(row.qid())).map(line -> line.as(AskedLine.class)),
                    Optional.of(answer),
                    fault.map(TextOnlyFault::new)));
        }
        return List.copyOf(graded);
    }

    public JournalFiles journal() {
        return new JournalFiles(path);
    }

    /** Where one repeat, numbered from 1, has the files that a case played once would have. */
    public CaseFolder repeat(int number) {
        return new CaseFolder(path.resolve(REPEATS).resolve(String.valueOf(number)));
    }

    /** The repeats kept here; none if the case was played once. */
    public List<CaseFolder> repeats() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(this::repeat)
                .takeWhile(repeat -> Files.exists(repeat.summary()))
                .toList();
    }

    /** Deletes the case's own files. The summary goes first: a half-deleted case must not look finished. */
    public void delete() {
        Stream.of(summary(), rows(), log(), answers(), asked()).forEach(Disk::delete);
        journal().delete();
        for (Path repeat : Disk.list(path.resolve(REPEATS))) {
            if (repeat.getFileName().toString().matches("\\d+")) {
                new CaseFolder(repeat).delete();
                Disk.deleteIfEmpty(repeat);
            }
        }
        Disk.deleteIfEmpty(path.resolve(REPEATS));
    }

    private static Map<String, LocatedJson> byQid(Path file) {
        return JsonFiles.lines(file).stream()
                .collect(toMap(line -> line.get("qid").id(), line -> line, (first, again) -> first));
    }

    private Path answers() {
        return path.resolve("answers.jsonl");
    }

    private Path asked() {
        return path.resolve("asked.jsonl");
    }

    private Path log() {
        return path.resolve("agent.log");
    }

    private Path rows() {
        return path.resolve("rows.jsonl");
    }

    private Path summary() {
        return path.resolve("summary.json");
    }
}
