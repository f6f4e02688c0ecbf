package io.github.stbench.junit;

import static io.github.stbench.junit.jupiter.BenchmarkAssertions.assertThat;
import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Answer;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.junit.fixtures.JupiterCases;
import io.github.stbench.junit.jupiter.PlaceResult;
import io.github.stbench.junit.jupiter.QuestionResult;
import io.github.stbench.junit.jupiter.RunResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the run of an agent that answers 50 m to every question for a number, and unknown to the rest. */
class AssertionsTest {
    private static final String CATASTROPHE = "580deeec92f6132e_d5fafb6301fa2046";
    private static final String RIGHTLY_UNKNOWN = Launch.CASE + "_6934bd35769c62b2";

    private static RunResult run;

    @BeforeAll
    static void play(@TempDir Path out) {
        new Launch(out).engine("junit-jupiter").run(JupiterCases.InjectedTestCase.class);
        run = JupiterCases.GIVEN.get();
    }

    @Test
    void placesHaveTheFiguresOfTheResultsFile() {
        PlaceStatistics stored =
                StoredRun.open(run.folder()).results().layouts().get("apartment_a");
        PlaceResult place = run.place("Apartment");

        assertThat(run.places())
                .extracting(PlaceResult::name)
                .containsExactly("apartment_a", "downtown_a", "warehouse_a");
        assertThat(place.score()).isEqualTo(stored.headline().mean());
        assertThat(place.score(Column.MEMORY))
                .isEqualTo(stored.columns().get("memory").mean());
        assertThat(place.lead()).isEqualTo(stored.aboveFloor().mean());
        assertThat(place.questions()).hasSize(stored.n());
        assertThatThrownBy(() -> run.place("appartment")).hasMessageContaining("did you mean apartment?");
    }

    @Test
    void aQuestionHasItsTextAnswerAndGold() {
        assertThat(run.questions()).hasSize(Launch.QUESTIONS);
        assertThat(run.question(CATASTROPHE))
                .returns("clear_path", QuestionResult::family)
                .returns(Column.NOW, QuestionResult::column)
                .returns(Optional.of(Answer.number(50)), QuestionResult::answer)
                .returns(Answer.number(0.38), QuestionResult::gold)
                .matches(question -> question.isCatastrophe() && question.text().startsWith("Free travel"));
        assertThatThrownBy(() -> run.question("nothing")).hasMessageContaining("there is no question");
    }

    @Test
    void aLimitHoldsInEachPlaceAndAMissGivesTheNumbers() {
        List<PlaceResult> ranked = run.places().stream()
                .sorted(comparingDouble(PlaceResult::score))
                .toList();
        PlaceResult worst = ranked.get(0);
        PlaceResult best = ranked.get(2);

        assertThat(run).hasScoreAtLeast(worst.score());
        assertThat(best).hasScoreAtLeast(best.score()).hasLeadAtLeast(best.lead());
        assertThatThrownBy(() -> assertThat(run).as("100% sure").hasScoreAtLeast(best.score()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(
                        "[100% sure]",
                        "Expecting score at least " + Text.signed(best.score(), 3) + " in each place",
                        worst.name() + ": score " + Text.signed(worst.score(), 3) + " MISSED",
                        "answer 50.00 m; gold ",
                        "view.html#case=");
        assertThatThrownBy(() -> assertThat(best).hasLeadAtLeast(Column.MEMORY, 0.5))
                .hasMessageContaining("lead over always-unknown at least +0.500 in " + best.name() + ", memory column");
    }

    @Test
    void countsCatastrophes() {
        PlaceResult place = run.place("apartment");
        int count = (int)
                place.questions().stream().filter(QuestionResult::isCatastrophe).count();

        assertThat(place).hasCatastrophesAtMost(count);
        assertThatThrownBy(() -> assertThat(place).hasCatastrophesAtMost(count - 1))
                .hasMessageContaining("catastrophes " + count + " MISSED");
        assertThatThrownBy(() -> assertThat(run).hasNoCatastrophes()).hasMessageContaining(CATASTROPHE);
    }

    @Test
    void aQuestionsFailureTellsItsWholeStory() {
        QuestionResult bad = run.question(CATASTROPHE);

        assertThat(run.question(RIGHTLY_UNKNOWN))
                .hasScoreAtLeast(1)
                .isNotCatastrophe()
                .saidUnknown();
        assertThatThrownBy(() -> assertThat(bad).hasScoreAtLeast(0.5))
                .hasMessageContainingAll(
                        "a score of at least +0.500, but it is " + Text.signed(bad.score(), 3),
                        "answer 50.00 m; gold 0.38 m",
                        bad.text(),
                        "view.html#case=580deeec92f6132e&q=d5fafb6301fa2046");
        assertThatThrownBy(() -> assertThat(bad).isNotCatastrophe()).hasMessageContaining("Expecting no catastrophe");
        assertThatThrownBy(() -> assertThat(bad).saidUnknown()).hasMessageContaining("Expecting the answer unknown");
    }
}
