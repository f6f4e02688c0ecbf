package io.github.stbench.core.dataset;

import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;
import java.util.List;

public record CaseFiles(Path root, String id) {

    public Path window() {
        return folder().resolve("case.json");
    }

    public Path questions() {
        return folder().resolve("questions.jsonl");
    }

    public Path golds() {
        return folder().resolve("gold.jsonl");
    }

    /** The lines of its questions, with the slots that a run has no use for. */
    public List<QuestionLine> readQuestions() {
        return JsonFiles.lines(questions()).stream()
                .map(row -> row.bindExactly(QuestionLine.class))
                .toList();
    }

    /** Only an imported recording has one. */
    public Path survey() {
        return folder().resolve("survey.json");
    }

    private Path folder() {
        return root.resolve("private").resolve(id);
    }
}
