package io.github.stbench.core.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CreditBreakdownTest {
    @Test
    void theQuartersOfEveryVectorMakeItsCredit() {
        Set<Object> kinds = new HashSet<>();
        for (LocatedJson vector : JsonFiles.lines(Conformance.FOLDER.resolve("scoring.jsonl"))) {
            Gold gold = Gold.read(vector.get("gold"));
            AnswerJson.read(vector.get("answer").node()).flatMap(gold::explain).ifPresent(parts -> {
                kinds.add(parts instanceof CreditBreakdown.Single single ? single.test() : "list");
                assertThat(parts.quarters().credit())
                        .as(vector.get("id").text())
                        .isCloseTo(vector.get("expect").get("s").number(), within(1e-9));
            });
        }
        assertThat(kinds)
                .doesNotContain(CreditBreakdown.CreditTest.TIME)
                .hasSize(CreditBreakdown.CreditTest.values().length);
    }

    @Test
    void aListCountsWhatItFoundAndWhatItInvented() {
        ErrorCreditCurve kernel = new ErrorCreditCurve(0.03, 0.5);
        ListCredit credit = new ListCredit(
                List.of(
                        new ListCredit.ListedPlace(new Point(0, 0), kernel),
                        new ListCredit.ListedPlace(new Point(10, 0), kernel)),
                List.of(new ListCredit.ExcusedCircle(new Point(20, 0), 1)),
                0.5);

        CreditBreakdown parts =
                credit.explain(new Answer.Positions(List.of(new Point(30, 0), new Point(20, 0), new Point(10, 0.5))));

        assertThat(parts).isInstanceOfSatisfying(CreditBreakdown.Listing.class, list -> {
            assertThat(list.quarters()).isEqualTo(new CreditComponents(0.4, 0.4, 0.4, 0));
            assertThat(List.of(list.things(), list.pairs().size(), list.invented()))
                    .containsExactly(2, 1, 1);
            assertThat(list.pairs().get(0).error()).isCloseTo(list.matchRadius(), within(1e-9));
        });
    }
}
