package io.github.stbench.questions.sight;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.things.Colour;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColourWordsTest {

    @ParameterizedTest
    @EnumSource
    void everyPaintEarnsItsOwnWord(Colour colour) {
        assertThat(ColourWords.forColour(colour.srgb())).containsExactly(colour);
    }

    @Test
    void colourNearABoundaryHasTwoWords() {
        assertThat(ColourWords.forColour(0xff0000)).containsExactlyInAnyOrder(Colour.RED, Colour.ORANGE);
    }
}
