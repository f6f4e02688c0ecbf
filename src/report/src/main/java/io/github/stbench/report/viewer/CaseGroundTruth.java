package io.github.stbench.report.viewer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.scoring.Gold;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the dataset knows of a case, beyond what a run needs of it. */
record CaseGroundTruth(Case source, TopDownWorld world, Map<String, JsonNode> slots) {

    /** One question, with its rows as the dataset has them. */
    record StoredQuestion(Case source, TopDownWorld world, CaseQuestion asked, Gold gold, JsonNode slots) {
        /** The case's frames that the gold rests on. */
        List<Integer> evidenceSteps() {
            return gold.line().evidenceK().stream()
                    .map(k -> k - source.window().k0())
                    .filter(step -> 0 <= step && step < source.window().steps())
                    .distinct()
                    .toList();
        }

        StoredFrame frame() {
            return source.frames().get(asked.step());
        }
    }

    static CaseGroundTruth of(Case source) {
        CaseFiles files = new CaseFiles(source.files().root(), source.info().id());
        TopDownWorld world = TopDownWorld.of(source);
        Map<String, JsonNode> slots =
                files.readQuestions().stream().collect(toMap(QuestionLine::qid, QuestionLine::slots));
        return new CaseGroundTruth(source, world, slots);
    }

    /** Empty for a question that this release of the dataset has dropped. */
    Optional<StoredQuestion> about(String qid) {
        return source.questions().stream()
                .filter(question -> question.qid().equals(qid))
                .findFirst()
                .map(question -> new StoredQuestion(
                        source, world, question, source.goldOf(question), requireNonNull(slots.get(qid))));
    }
}
