package io.github.stbench.importer.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceOptionsTest {

    @Test
    void intrinsicsMoveByHalfAPixelIntoALens() {
        assertThat(Intrinsics.parse("525, 526,319.5,239.5").lens(640, 480))
                .isEqualTo(new Lens(640, 480, 525, 526, 320, 240));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "525,525,320", "525,525,320,240,1", "525,525,320,NaN", "525,525,320,240d", "0,525,320,240"})
    void otherIntrinsicsAreToldTheForm(String text) {
        assertThatThrownBy(() -> Intrinsics.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("FX,FY,CX,CY");
    }

    @Test
    void distortionTakesOpenCvsLengths() {
        assertThat(Distortion.parse("1,2,3,4,5")).isEqualTo(new Distortion.RadialTangential(1, 2, 3, 4, 5, 0, 0, 0));
        assertThat(Distortion.parse("0,-0.0,0,0")).isEqualTo(Distortion.NONE);
        assertThatThrownBy(() -> Distortion.parse("1,2,3"))
                .hasMessageStartingWith("--distortion takes the numbers K1,K2,P1,P2");
    }

    @Test
    void aDepthScaleIsPositive() {
        assertThatThrownBy(() -> Given.withDepthScale(Given.NOTHING, 0)).hasMessageContaining("1000 for millimetres");
    }
}
