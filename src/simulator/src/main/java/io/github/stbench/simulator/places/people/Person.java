package io.github.stbench.simulator.places.people;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Crowd;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One person, who is the same entity to an observer in every posture. */
record Person(Map<Posture, Entity> figures) {
    /** No posture reaches further from the middle. */
    static final double RADIUS = 0.42;

    static final Range HEIGHT = new Range(1.6, 1.85);

    static Person draw(int id, Crowd.Dress dress, Dice dice) {
        Looks looks = Looks.draw(dress, dice);
        double height = Decimals.round(HEIGHT.draw(dice), 2);
        Map<Posture, Entity> figures = new EnumMap<>(Posture.class);
        for (Posture posture : Posture.values()) {
            Kind kind = Kind.of("person", Role.PERSON, posture.depth, Figure.WIDTH, height, new Figure(looks, posture));
            figures.put(posture, new Entity(id, kind, kind.size(), looks.top(), Optional.empty()));
        }
        return new Person(figures);
    }

    Placement at(Pose pose, Posture posture) {
        return Objects.requireNonNull(figures.get(posture)).at(pose);
    }
}
