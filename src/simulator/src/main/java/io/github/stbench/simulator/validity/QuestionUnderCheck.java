package io.github.stbench.simulator.validity;

import io.github.stbench.Answer;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.scoring.Answerability;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import java.util.List;

/**
 * One question, with all that an agent without pictures knows when it comes.
 *
 * @param key unique in a dataset, and cheaper to hash than the whole
 * @param log up to the frame that it follows
 * @param assignments those of the tasks that have begun
 * @param companions the families and slots of the case's other end questions; none for a question during the job
 */
public record QuestionUnderCheck(
        String key,
        CaseInfo source,
        CaseQuestion row,
        QuestionSlots slots,
        Gold gold,
        OdometryAndStatusLog log,
        int caseSteps,
        List<String> assignments,
        List<Companion> companions) {
    public record Companion(String family, QuestionSlots slots) {}

    String shift() {
        return source.shiftId();
    }

    String family() {
        return gold.labels().family();
    }

    /** Whether its gold is a fact about walls and furniture. */
    boolean isAboutStructure() {
        return "map_reader".equals(gold.labels().reference());
    }

    boolean isUnknown() {
        return gold.labels().slice() == Answerability.UNKNOWN;
    }

    /** Without the charge for a catastrophe. */
    double score(Answer answer) {
        return gold.grade(answer).scoreGate();
    }

    /** What an answer earns over saying unknown. */
    double gain(Answer answer) {
        return score(answer) - (isUnknown() ? 1 : 0);
    }
}
