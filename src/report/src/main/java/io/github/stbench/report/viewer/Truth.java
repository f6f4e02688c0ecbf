package io.github.stbench.report.viewer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.Keyframe;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.scoring.Gold;
import java.util.Map;
import java.util.Optional;

/** What the dataset knows of a case, beyond what a run needs of it. */
final class Truth {
    private final Case source;
    private final World world;
    private final Map<String, JsonNode> slots;

    /** One question, with its rows as the dataset has them. */
    record Question(Case source, World world, QuestionRow asked, Gold gold, JsonNode slots) {
        Keyframe frame() {
            return source.keyframes().get(asked.step());
        }
    }

    Truth(Case source) {
        CaseFiles files = new CaseFiles(source.files().root(), source.info().id());
        this.source = source;
        this.world = World.of(source);
        this.slots = files.readQuestions().stream().collect(toMap(QuestionLine::qid, QuestionLine::slots));
    }

    Case source() {
        return source;
    }

    World world() {
        return world;
    }

    /** Empty for a question that this release of the dataset has dropped. */
    Optional<Question> about(String qid) {
        return source.questions().stream()
                .filter(question -> question.qid().equals(qid))
                .findFirst()
                .map(question ->
                        new Question(source, world, question, source.goldOf(question), requireNonNull(slots.get(qid))));
    }
}
