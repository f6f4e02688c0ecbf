package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.statistics.Row;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A case's three files. The summary is written last, so a case that has one is whole. */
public record CaseFolder(Path path) {

    private record AnswerLine(String qid, JsonNode answer) {}

    /** A fault of an earlier run, of which only the text is left. */
    private static final class StoredFault extends RuntimeException {
        StoredFault(String text) {
            super(text, null, false, false);
        }
    }

    public void write(CaseResult.Played played) {
        List<GradedQuestion> questions = played.questions();
        Disk.write(
                answers(),
                Json.lines(questions.stream()
                        .map(graded -> new AnswerLine(graded.row().qid(), graded.answer()))
                        .toList()));
        Disk.write(
                rows(), Json.lines(questions.stream().map(GradedQuestion::row).toList()));
        Disk.write(summary(), Json.document(played.summary()));
    }

    public boolean isFinished() {
        return Files.exists(summary())
                && Files.exists(rows())
                && JsonFiles.document(summary()).get("status").text().equals(CaseSummary.COMPLETE);
    }

    /** A finished case, with its rows as they were scored then. */
    public CaseResult.Played read(Case source) {
        CaseSummary summary = JsonFiles.document(summary()).as(CaseSummary.class);
        Map<String, JsonNode> answers = new HashMap<>();
        JsonFiles.lines(answers())
                .forEach(line ->
                        answers.put(line.get("qid").id(), line.get("answer").node()));
        List<GradedQuestion> graded = new ArrayList<>();
        for (Fields line : JsonFiles.lines(rows())) {
            Row row = line.as(Row.class);
            QuestionRow question = source.questions().stream()
                    .filter(asked -> asked.qid().equals(row.qid()))
                    .findFirst()
                    .orElseThrow(() ->
                            line.get("qid").problem("is not a question of this dataset; use another output folder"));
            graded.add(new GradedQuestion(
                    question,
                    source.goldOf(question).answer(),
                    answers.getOrDefault(row.qid(), AnswerJson.failed("missing")),
                    row,
                    Optional.ofNullable(summary.faults().get(row.qid())).map(StoredFault::new)));
        }
        return new CaseResult.Played(source.info(), summary, List.copyOf(graded), Optional.empty(), true);
    }

    public void delete() {
        // The summary goes first: a half-deleted case must not look finished.
        Disk.delete(summary());
        Disk.delete(path);
    }

    private Path answers() {
        return path.resolve("answers.jsonl");
    }

    private Path rows() {
        return path.resolve("rows.jsonl");
    }

    private Path summary() {
        return path.resolve("summary.json");
    }
}
