package io.github.stbench.simulator.places.people;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One person, who is the same entity to an observer in every posture. */
record SimulatedPerson(Map<Posture, SimulatedThing> figures) {
    /** No posture reaches further from the middle. */
    static final double RADIUS = 0.42;

    static final SamplingRange HEIGHT = new SamplingRange(1.6, 1.85);

    static SimulatedPerson draw(int id, CrowdSpec.Dress dress, SeededRandom random) {
        PersonAppearance appearance = PersonAppearance.draw(dress, random);
        double height = Decimals.round(HEIGHT.draw(random), 2);
        Map<Posture, SimulatedThing> figures = new EnumMap<>(Posture.class);
        for (Posture posture : Posture.values()) {
            SimulatedKind kind = SimulatedKind.of(
                    "person",
                    ThingMobility.PERSON,
                    posture.depth,
                    PersonModel.WIDTH,
                    height,
                    new PersonModel(appearance, posture));
            figures.put(posture, new SimulatedThing(id, kind, kind.size(), appearance.top(), Optional.empty()));
        }
        return new SimulatedPerson(figures);
    }

    PosedThing at(UprightPose pose, Posture posture) {
        return Objects.requireNonNull(figures.get(posture)).at(pose);
    }
}
