package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.Sighting;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ObservationTest {
    private final Stage stage = new Stage();

    @Test
    void onlyALargeWholeAndLitThingIsRecognisable() {
        SimulatedThing near = stage.put(Stage.BOX, NamedColour.RED, 2, 0);
        SimulatedThing far = stage.put(Stage.BOX, NamedColour.RED, 8, 2);
        SimulatedThing cut = stage.put(Stage.BOX, NamedColour.RED, 2, -1.9);
        SimulatedThing dark = stage.put(Stage.BOX, NamedColour.BLACK, Material.of(0x101010), 2, 1);

        assertThat(stage.look(0, 0, 0).sightings())
                .filteredOn(sighting -> sighting.entity().role().isLoose())
                .extracting(Sighting::entity, Sighting::recognisable)
                .containsExactly(tuple(near, true), tuple(far, false), tuple(cut, false), tuple(dark, false));
    }

    @Test
    void cellsAreOccupiedOnlyByWhatTheBodyWouldHit() {
        stage.slab(2.02, 2.08, 0.52, 0.58, 0, 0.5);
        stage.slab(2.02, 2.08, -0.58, -0.52, 0, 0.008);
        stage.slab(3.02, 3.08, 0.02, 0.08, 1.5, 1.7);
        Map<GridCell, CellObservation> floor = stage.look(0, 0, 0).survey();

        assertThat(floor.keySet()).filteredOn(cell -> !floor.get(cell).isFree()).containsExactly(new GridCell(20, 5));
        assertThat(floor)
                .containsKeys(new GridCell(20, -6), new GridCell(30, 0), new GridCell(12, 0))
                .doesNotContainKey(new GridCell(11, 0));
    }

    @Test
    void pixelErrorGrowsWithTheSquareOfTheSlant() {
        FrameViewpoint from = stage.look(0, 0, 0).from();

        // s² = 3² + 1.3² = 10.69; along the floor 10.69 / (1.3 f), and sideways s / f
        assertThat(from.contactError(new Vec2(3, 0), 0)).isCloseTo(0.021562, within(1e-6));
        assertThat(from.pixelError(new Vec2(3, 0), 0)).isCloseTo(0.023204, within(1e-6));
    }
}
