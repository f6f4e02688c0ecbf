package io.github.stbench.episodes.world;

import static java.util.Comparator.comparing;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

public record PropPosition(String name, double x, double y, double radius, RestingPlace where) {

    public enum RestingPlace implements LowerCaseEnum {
        FLOOR,
        GRIPPER,
        BIN
    }

    /** Every prop by name, but of those on the floor only the ones that are {@code known}. */
    public static List<PropPosition> in(WorldState state, Predicate<MovableProp> known) {
        return Stream.of(
                        state.things().standing().stream().filter(known).map(prop -> of(prop, RestingPlace.FLOOR)),
                        state.carried().stream().map(prop -> of(prop, RestingPlace.GRIPPER)),
                        state.things().binned().stream().map(prop -> of(prop, RestingPlace.BIN)))
                .flatMap(some -> some)
                .sorted(comparing(PropPosition::name))
                .toList();
    }

    public Vec2 position() {
        return new Vec2(x, y);
    }

    private static PropPosition of(MovableProp prop, RestingPlace where) {
        return new PropPosition(
                prop.name(),
                Decimals.round(prop.at().x(), 3),
                Decimals.round(prop.at().y(), 3),
                Decimals.round(prop.radius(), 2),
                where);
    }
}
