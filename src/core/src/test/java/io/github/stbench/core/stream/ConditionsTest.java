package io.github.stbench.core.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Pose;
import io.github.stbench.Vector3;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.format.DetectionLine.DetectionEntry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConditionsTest {
    private final Case source = Case.read(Conformance.DATASET, Conformance.info(Conformance.SHORT_CASE));

    @ParameterizedTest
    @ValueSource(strings = {"camera", "localisation", "field"})
    void changeEveryPictureAlikeEachTimeAndInAnyOrderButNoQuestion(String conditions) {
        List<StreamedFrame> clean = under("clean").frames();
        List<StreamedFrame> backwards = under(conditions).frames();
        List<byte[]> forwards =
                under(conditions).frames().stream().map(StreamedFrame::jpeg).toList();

        for (int k = clean.size() - 1; k >= 0; k--) {
            assertThat(backwards.get(k).jpeg())
                    .isEqualTo(forwards.get(k))
                    .isNotEqualTo(clean.get(k).jpeg());
        }
        assertThat(under(conditions).questions()).isEqualTo(under("clean").questions());
    }

    @Test
    void onlyLocalisationMovesThePoseAndFieldMovesItTheSameWay() {
        assertThat(poses("camera")).isEqualTo(poses("clean"));
        assertThat(poses("field")).isEqualTo(poses("Localization")).doesNotContainAnyElementsOf(poses("clean"));
    }

    @Test
    void theShakeIsNotInThePose() {
        assertThat(under("field").frames().get(1).pose().camera().pitchDeg())
                .isCloseTo(under("clean").frames().get(1).pose().camera().pitchDeg(), within(0.001));
    }

    @Test
    void detectionsDoNotGiveTheTruePoseAway() {
        List<StreamedFrame> clean = detected("clean");
        List<StreamedFrame> frames = detected("localisation");

        assertThat(frames)
                .anyMatch(frame -> !frame.sensors().detections().orElseThrow().isEmpty());
        for (StreamedFrame frame : frames) {
            List<DetectionEntry> found = frame.sensors().detections().orElseThrow();
            for (int i = 0; i < found.size(); i++) {
                DetectionEntry truly = clean.get(frame.k())
                        .sensors()
                        .detections()
                        .orElseThrow()
                        .get(i);
                Vector3 place = found.get(i).centerMap().vector();
                assertThat(place.minus(frame.pose().camera().position()).length())
                        .isCloseTo(found.get(i).centerCam().vector().length(), within(1e-4));
                assertThat(place.minus(truly.centerMap().vector()).length()).isStrictlyBetween(0.0, 0.5);
            }
        }
    }

    @Test
    void anotherWordIsRefused() {
        assertThatThrownBy(() -> under("all")).hasMessageContaining("choose from: camera, clean, field, localisation");
    }

    private List<StreamedFrame> detected(String conditions) {
        return StreamWrappers.of(Map.of("channel", "detections", "conditions", conditions))
                .streamOf(source)
                .frames();
    }

    private List<Pose> poses(String conditions) {
        return under(conditions).frames().stream()
                .map(frame -> frame.pose().base())
                .toList();
    }

    private CaseStream under(String conditions) {
        return StreamWrappers.of(Map.of("conditions", conditions)).streamOf(source);
    }
}
