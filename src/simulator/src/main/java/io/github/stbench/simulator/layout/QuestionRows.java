package io.github.stbench.simulator.layout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.AnswerType;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.geometry.Decimals;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.KnownThing;
import java.util.stream.Stream;

/** The lines of {@code questions.jsonl} and {@code gold.jsonl}. */
final class QuestionRows {
    private QuestionRows() {}

    static ObjectNode question(Asked asked) {
        return Json.object()
                .put("qid", asked.qid())
                .put("when", asked.atEnd() ? "end" : "during")
                .put(
                        "decision_k",
                        asked.atEnd() ? null : Integer.valueOf(asked.after().k()))
                .put("text", asked.question().text())
                .put("answer_type", AnswerJson.word(asked.family().answerType()))
                .put("template", asked.family().name())
                .putPOJO("slots", asked.question().slots())
                .putPOJO(
                        "needs",
                        Stream.concat(Stream.of("see", "pose"), asked.family().alsoNeeds().stream())
                                .toList());
    }

    static ObjectNode gold(Asked asked) {
        Family family = asked.family();
        Gold gold = asked.question().gold();
        return Json.object()
                .put("qid", asked.qid())
                .put("family", family.name())
                .putPOJO("gold", answer(gold))
                .put("slice", gold.slice())
                .put("answer_class", family.answerClass(gold).orElse(null))
                .put(
                        "range_m",
                        gold.rangeM().isPresent()
                                ? Double.valueOf(Decimals.round(gold.rangeM().getAsDouble(), 4))
                                : null)
                .put("credit", gold.grading().credit())
                .putNull("region")
                .putPOJO("tolerances", gold.grading().tolerances())
                .put("metric", family.answerType() == AnswerType.POSITION ? "xy" : null)
                .put("scope", asked.isNow() ? "now" : "memory")
                .put("reference", family.reference().orElse(null))
                .put("critical", true)
                .putPOJO(
                        "subjects",
                        asked.question().subject().map(Subject::key).stream().toList())
                .putPOJO(
                        "evidence_k", gold.evidence().stream().map(Viewpoint::k).toList())
                .putPOJO(
                        "entities",
                        gold.things().stream().map(KnownThing::label).toList())
                .put("age_s", asked.ageS().orElse(null))
                .put("age_band", asked.ageBand().orElse(null));
    }

    private static ObjectNode answer(Gold gold) {
        ObjectNode json = AnswerJson.write(gold.answer());
        gold.grading()
                .dontCare()
                .forEach(circle -> json.withArrayProperty("dont_care")
                        .addObject()
                        .putPOJO(
                                "xy",
                                Json.array(circle.centre().x(), circle.centre().y()))
                        .put("radius", circle.radius()));
        return json;
    }
}
