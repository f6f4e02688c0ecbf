package io.github.stbench.cli;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.scoring.Grade;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "score",
        description =
                "Scores a file of answers, and prints a JSON line for each gold. One without exactly one answer scores -1.",
        footer = {
            "%nExample:",
            "  stbench score --gold data/private/0b29b8dc4f4d5002/gold.jsonl --answers answers.jsonl"
        })
final class ScoreCommand extends Subcommand {
    @Option(names = "--gold", required = true, paramLabel = "FILE", description = "A gold.jsonl.")
    private Path goldFile = Path.of("");

    @Option(
            names = "--answers",
            required = true,
            paramLabel = "FILE",
            description = "Lines of {\"qid\": ..., \"answer\": ...}.")
    private Path answerFile = Path.of("");

    private record ScoredLine(String qid, @JsonUnwrapped Grade grade) {}

    @Override
    public Integer call() {
        List<Gold> golds = JsonFiles.lines(goldFile).stream().map(Gold::read).toList();
        refuseIf(golds.isEmpty(), goldFile + " holds no gold");
        Map<String, List<LocatedJson>> answers = JsonFiles.lines(answerFile).stream()
                .collect(groupingBy(line -> line.get("qid").text().strip().toLowerCase(Locale.ROOT)));
        for (Gold gold : golds) {
            Grade grade = gold.grade(answerTo(gold, answers.getOrDefault(gold.qid(), List.of())));
            out().println(Json.line(new ScoredLine(gold.qid(), grade)));
        }
        return ExitCode.DONE;
    }

    /** An answer that cannot be read is graded as wrong, but never silently. */
    private JsonNode answerTo(Gold gold, List<LocatedJson> lines) {
        if (lines.size() != 1) {
            err().println("stbench score: " + answerFile + " has " + Text.count(lines.size(), "answer") + " to "
                    + gold.qid());
            return AnswerJson.failed("missing");
        }
        JsonNode answer = lines.get(0).node().path("answer");
        if (AnswerJson.read(answer).isEmpty()) {
            String complaint = "has no well-formed answer: " + Text.oneLine(answer.toString(), 80);
            err().println("stbench score: " + lines.get(0).problem(complaint).getMessage());
        }
        return answer;
    }
}
