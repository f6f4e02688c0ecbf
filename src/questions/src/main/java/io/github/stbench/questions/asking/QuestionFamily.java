package io.github.stbench.questions.asking;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A kind of question: how it is generated, with its gold and its fairness screens, and how a perfect reader answers it.
 */
public interface QuestionFamily {
    /** As files hold it, such as {@code clear_path}. */
    String name();

    AnswerType answerType();

    /** Empty if this moment allows no fair question. */
    Optional<QuestionWithGold> ask(AskingMoment moment);

    /** Answers from the channel alone, which is the proof that the gold can be known. */
    Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances);

    /** What a robot could answer from where it has driven, without a camera. */
    default Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        return Answer.unknown();
    }

    /** Whether another shift in the same place could tell the answer; not so of people, or of what is in view now. */
    default boolean isOfTheLayout() {
        return true;
    }

    /** The memories that must not do for it, which {@code check} then proves. */
    default Set<ForgettingStrategy> defeats() {
        return Set.of();
    }

    /** Whether it needs the depth images sorted into a map. */
    default boolean usesMap() {
        return false;
    }

    /** Beyond seeing and the pose, what a channel must provide for it to be fair. */
    default List<String> alsoNeeds() {
        return List.of();
    }

    /** The scripted agent to which reports compare an agent on this family. */
    default Optional<String> reference() {
        return Optional.empty();
    }

    /** The class under which reports count a gold. */
    default Optional<String> answerClass(ComputedGold gold) {
        return Optional.of(gold.slice().word());
    }
}
