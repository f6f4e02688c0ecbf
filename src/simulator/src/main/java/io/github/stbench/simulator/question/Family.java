package io.github.stbench.simulator.question;

import io.github.stbench.AnswerType;
import java.util.Optional;

/** A kind of question, with its gold and its fairness screens. */
public interface Family {

    /** As files hold it, such as {@code clear_path}. */
    String name();

    AnswerType answerType();

    /** Empty if this moment allows no fair question. */
    Optional<Question> ask(Moment moment);

    /** The scripted system to which reports compare an agent on this family. */
    default Optional<String> reference() {
        return Optional.empty();
    }

    /** The class under which reports count a gold. */
    default Optional<String> answerClass(Gold gold) {
        return Optional.of(gold.slice());
    }
}
