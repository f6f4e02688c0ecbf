package io.github.stbench.llm.pull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.system.InvalidCase;
import io.github.stbench.llm.scripted.Plays;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeakScanTest {
    private final Case source = Case.read(Plays.DATASET, Plays.info());
    private final LeakScan scan = new LeakScan(source, Plays.DATASET);
    private final QuestionRow question = source.questions().get(0);
    private final Message.Ask ask = new Message.Ask(When.DURING, 4, LocalDateTime.MIN, List.of(question));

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
                        assertThatThrownBy(() -> scan.check("see " + text)).isInstanceOf(InvalidCase.class));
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
    void findsAFrameFromAfterTheQuestion() throws InvalidCase {
        scan.check("[k5 07:00] base at");

        assertThatThrownBy(() -> scan.admit(ask)).hasMessageContaining("step 5 before the questions of step 4");
    }
}
