package io.github.stbench.questions.visibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.things.NamedColour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColourWordsTest {

    @ParameterizedTest
    @EnumSource
    void everyPaintEarnsItsOwnWord(NamedColour colour) {
        assertThat(ColourWords.forColour(colour.srgb())).containsExactly(colour);
    }

    @Test
    void colourNearABoundaryHasTwoWords() {
        assertThat(ColourWords.forColour(0xff0000)).containsExactlyInAnyOrder(NamedColour.RED, NamedColour.ORANGE);
    }
}
