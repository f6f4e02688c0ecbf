package io.github.stbench.questions.asking;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.AnswerType;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.GoldLine;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import java.util.Optional;
import java.util.stream.Stream;

public final class QuestionLines {
    private QuestionLines() {}

    public static QuestionLine question(ScheduledQuestion asked) {
        return QuestionLine.of(
                asked.qid(),
                asked.atEnd() ? Optional.empty() : Optional.of(asked.after().k()),
                asked.question().text(),
                asked.family().answerType(),
                asked.family().name(),
                asked.question().slots(),
                Stream.concat(Stream.of("see", "pose"), asked.family().alsoNeeds().stream())
                        .toList());
    }

    public static GoldLine gold(ScheduledQuestion asked) {
        QuestionFamily family = asked.family();
        ComputedGold gold = asked.question().gold();
        return new GoldLine(
                asked.qid(),
                family.name(),
                answer(gold),
                gold.slice(),
                family.answerClass(gold).orElse(null),
                gold.rangeM().isPresent() ? Decimals.round(gold.rangeM().getAsDouble(), 4) : null,
                gold.grading().credit(),
                null,
                gold.grading().tolerances(),
                family.answerType() == AnswerType.POSITION ? "xy" : null,
                asked.isNow() ? NowOrMemory.NOW : NowOrMemory.MEMORY,
                family.reference().orElse(null),
                true,
                asked.question().subject().map(QuestionSubject::key).stream().toList(),
                gold.evidence().stream().map(FrameViewpoint::k).toList(),
                gold.things().stream().map(IdentifiedThing::label).toList(),
                asked.ageS().orElse(null),
                asked.ageBand().map(AgeBand::word).orElse(null));
    }

    private static ObjectNode answer(ComputedGold gold) {
        ObjectNode json = AnswerJson.write(gold.answer());
        gold.grading()
                .dontCare()
                .forEach(circle -> json.withArrayProperty("dont_care")
                        .addObject()
                        .<ObjectNode>set(
                                "xy",
                                Json.array(circle.centre().x(), circle.centre().y()))
                        .put("radius", circle.radius()));
        return json;
    }
}
