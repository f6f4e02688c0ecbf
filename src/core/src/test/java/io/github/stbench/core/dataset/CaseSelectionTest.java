package io.github.stbench.core.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.Conformance;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaseSelectionTest {
    private static final List<CaseInfo> CASES = CaseIndex.read(Conformance.DATASET);
    private static final List<String> ANY = List.of();

    @Test
    void valuesAreAlternativesAndKindsMustAllHold() {
        CaseSelection selection = new CaseSelection(
                List.of(" Apartment", "warehouse_a"), List.of("helper", "AMR/1"), List.of("SHORT"), ANY);
        assertThat(selection.from(CASES))
                .extracting(CaseInfo::id)
                .containsExactly("4d3ff510e1759a3c", "edb473f9967a6ec3");
    }

    @Test
    void oneMisspeltValueAmongGoodOnesIsRefused() {
        assertThatThrownBy(() -> new CaseSelection(List.of("apartment", "warehuose"), ANY, ANY, ANY).from(CASES))
                .hasMessage(
                        "there is no place \"warehuose\" (did you mean warehouse?); choose from: apartment, downtown, warehouse");
    }

    @Test
    void anEmptyIntersectionIsRefused() {
        assertThatThrownBy(() -> new CaseSelection(List.of("apartment"), List.of("drone"), ANY, ANY).from(CASES))
                .hasMessage("no case has place apartment and job drone; widen the selection");
    }

    @Test
    void aCaseThatAsksNothingCannotBeNamed() {
        assertThatThrownBy(() -> new CaseSelection(ANY, ANY, ANY, List.of("5da627babb95dd0e")).from(CASES))
                .hasMessageContaining("no case with questions");
    }
}
