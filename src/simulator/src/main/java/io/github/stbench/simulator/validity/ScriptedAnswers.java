package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Answer;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What every scripted agent answers to the questions of one family on one job.
 *
 * @param priorLearnt whether the current view's prior ever found enough like questions to learn from
 */
record ScriptedAnswers(
        List<QuestionUnderCheck> items,
        Map<ValidityAgentKind, ScriptedRow> heldOut,
        Map<ValidityAgentKind, ScriptedRow> inPool,
        boolean priorLearnt) {

    /** An agent's answers, by the key of the question. */
    record ScriptedRow(String name, Map<String, Answer> answers) {
        double score(QuestionUnderCheck item) {
            return item.score(answer(item));
        }

        double gain(QuestionUnderCheck item) {
            return item.gain(answer(item));
        }

        Answer answer(QuestionUnderCheck item) {
            return requireNonNull(answers.get(item.key()));
        }

        private ScriptedRow and(ScriptedRow other) {
            Map<String, Answer> both = new HashMap<>(answers);
            both.putAll(other.answers);
            return new ScriptedRow(name, both);
        }
    }

    /** Those of two seeds together. Each seed's learners have learnt from that seed alone. */
    ScriptedAnswers and(ScriptedAnswers other) {
        return new ScriptedAnswers(
                Stream.concat(items.stream(), other.items.stream()).toList(),
                joined(heldOut, other.heldOut),
                joined(inPool, other.inPool),
                priorLearnt || other.priorLearnt);
    }

    ScriptedRow heldOut(ValidityAgentKind agent) {
        return requireNonNull(heldOut.get(agent));
    }

    ScriptedRow inPool(ValidityAgentKind agent) {
        return requireNonNull(inPool.get(agent));
    }

    List<ValidityAgentKind> among(Collection<ValidityAgentKind> agents) {
        return agents.stream().filter(heldOut::containsKey).toList();
    }

    String job() {
        return items.get(0).source().job();
    }

    private static Map<ValidityAgentKind, ScriptedRow> joined(
            Map<ValidityAgentKind, ScriptedRow> one, Map<ValidityAgentKind, ScriptedRow> other) {
        Map<ValidityAgentKind, ScriptedRow> both = new EnumMap<>(one);
        other.forEach((agent, row) -> both.merge(agent, row, ScriptedRow::and));
        return both;
    }
}
