package io.github.stbench.llm.pull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.agent.PossibleLeakException;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.llm.scripted.Plays;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class PromptLeakScannerTest {
    private final Case source = Case.read(Plays.DATASET, Plays.info());
    private final PromptLeakScanner scan = new PromptLeakScanner(source, Plays.DATASET);
    private final CaseQuestion question = source.questions().get(0);
    private final MessageToAgent.Ask ask =
            new MessageToAgent.Ask(QuestionTiming.DURING, 4, LocalDateTime.MIN, List.of(question));

    @Test
    void findsWhatIsPrivate() {
        assertThat(List.of(
                        "near E0006.",
                        "(R3)",
                        "Truthfully",
                        "apartment_a",
                        Plays.CASE,
                        question.qid(),
                        Plays.DATASET + "/x",
                        question.text()))
                .allSatisfy(text ->
                        assertThatThrownBy(() -> scan.check("see " + text)).isInstanceOf(PossibleLeakException.class));
    }

    @Test
    void passesLookalikesAndAQuestionInItsTurn() {
        assertThatNoException().isThrownBy(() -> {
            scan.check("[k4 07:00] E123, 1E0006, R2D2, an apartment");
            scan.admit(ask);
            scan.check(question.text());
        });
    }

    @Test
    void findsAFrameFromAfterTheQuestion() throws PossibleLeakException {
        scan.check("[k5 07:00] base at");

        assertThatThrownBy(() -> scan.admit(ask)).hasMessageContaining("step 5 before the questions of step 4");
    }
}
