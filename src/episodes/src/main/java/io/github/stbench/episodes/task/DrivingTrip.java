package io.github.stbench.episodes.task;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.episodes.world.EpisodePlaces;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.RoutePlanner;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A task of the driving study, in vision mode. Any touch fails it.
 *
 * @param tourM how far the robot is led before it must find its own way
 * @param shortestM the planner's route from there
 */
public record DrivingTrip(EpisodeTask task, boolean needsMemory, double tourM, double shortestM) {
    private static final String SET = "study";
    private static final String CAREFUL = " Touch nothing.";
    private static final List<DifficultyTier> TIERS = List.of(DifficultyTier.values());
    private static final int DRAWS = 400;

    /** The helper's margin for finding a thing again. */
    private static final double FOUND = HelperDimensions.SCHEDULE.tolerances().refindRadius();
    /** So that the robot cannot come that near on the wall's other side. */
    private static final double FROM_WALLS = FOUND - HelperDimensions.RADIUS;
    /** A step towards the thing, which turns the camera on it. */
    private static final double GLANCE = 0.1;

    /** Trips to a place and trips back to a thing take turns, and so do the tiers. Each has an apartment of its own. */
    public static DrivingTrip numbered(int index) {
        DifficultyTier tier = TIERS.get(index / 2 % TIERS.size());
        return index % 2 == 0 ? toAPlace(tier, index + 1) : backToAThing(tier, index + 1);
    }

    /** Success, weighted by the shortest way over the way that was driven. */
    public double weightedSuccess(boolean success, double drivenM) {
        return success ? shortestM / Math.max(shortestM, drivenM - tourM) : 0;
    }

    private static DrivingTrip toAPlace(DifficultyTier tier, long seed) {
        EpisodeTask plain = TieredApartmentTaskGenerator.task(TaskCategory.NAVIGATE, tier, seed);
        StartingWorld world = plain.world();
        return new DrivingTrip(
                careful(
                        "go",
                        tier,
                        seed,
                        plain.instruction(),
                        world,
                        plain.checks().get(0),
                        plain.rules().maxSteps()),
                false,
                0,
                world.planner(world.props())
                        .from(world.start().at())
                        .to(plain.goal().orElseThrow())
                        .orElseThrow()
                        .length());
    }

    private static DrivingTrip backToAThing(DifficultyTier tier, long seed) {
        for (int draw = 0; draw < DRAWS; draw++) {
            try {
                return backToAThing(tier, seed, SeededRandom.of(SET, seed, draw));
            } catch (TaskPropPlacer.NoRoom unsuited) {
                // The next apartment may have such a thing.
            }
        }
        throw new IllegalStateException("none of " + DRAWS + " apartments suits a way back at seed " + seed);
    }

    /** Leads the robot from the hall past one of the apartment's things, and on to the hall, another room or two others. */
    private static DrivingTrip backToAThing(DifficultyTier tier, long seed, SeededRandom random) {
        StartingWorld home = EpisodePlaces.apartment(random.fork("home"));
        PosedThing thing = random.shuffled(home.thingsOnTheFloor()).stream()
                .filter(one -> isFindable(one, home))
                .findFirst()
                .orElseThrow(() -> new TaskPropPlacer.NoRoom("no thing lies in the open"));
        NamedRegion room = home.roomAt(thing.middle()).orElseThrow();
        List<NamedRegion> others = random.shuffled(home.rooms().stream()
                .skip(1)
                .filter(other -> !other.equals(room))
                .toList());
        TaskPropPlacer placer = new TaskPropPlacer(home, random.fork("staging"));
        Vec2 viewpoint = placer.viewpoint(room, thing);
        RoutePlanner planner = home.planner(List.of());

        List<Vec2> tour = new ArrayList<>(
                found(planner.from(home.start().at()).to(viewpoint)).corners());
        tour.add(viewpoint.towards(thing.middle(), GLANCE / viewpoint.distance(thing.middle())));
        for (NamedRegion stop : tier.pick(home.rooms().subList(0, 1), others.subList(0, 1), others.subList(0, 2))) {
            tour.addAll(found(planner.from(tour.get(tour.size() - 1)).to(placer.mark(stop, 0)))
                    .corners());
        }
        Vec2 end = tour.get(tour.size() - 1);
        if (room.area().contains(end)) {
            throw new TaskPropPlacer.NoRoom("the tour ends in the thing's room");
        }
        double tourM = new RoutePlanner.Route(home.start().at(), tour).length();
        String instruction = tour.stream()
                .map(corner -> "(" + Text.fixed(corner.x(), 2) + ", " + Text.fixed(corner.y(), 2) + ")")
                .collect(joining(
                        ", ",
                        "Drive by ",
                        ". Then go back to the "
                                + ThingDescription.of(thing.entity()).words() + "."));
        return new DrivingTrip(
                careful(
                        "back",
                        tier,
                        seed,
                        instruction,
                        home,
                        new SuccessCondition.At(thing.middle(), FOUND),
                        tier.pick(1200, 1600, 2000)),
                true,
                tourM,
                found(planner.from(end).toReach(thing.middle())).length());
    }

    private static boolean isFindable(PosedThing thing, StartingWorld home) {
        ThingDescription name = ThingDescription.of(thing.entity());
        return home.roomAt(thing.middle())
                        .filter(room -> room.area().grown(-FROM_WALLS).contains(thing.middle()))
                        .isPresent()
                && home.fixtures().placements().stream()
                                .filter(other ->
                                        ThingDescription.of(other.entity()).equals(name))
                                .count()
                        == 1;
    }

    private static RoutePlanner.Route found(Optional<RoutePlanner.Route> route) {
        return route.orElseThrow(() -> new TaskPropPlacer.NoRoom("there is no way"));
    }

    private static EpisodeTask careful(
            String kind,
            DifficultyTier tier,
            long seed,
            String instruction,
            StartingWorld world,
            SuccessCondition goal,
            int steps) {
        return new EpisodeTask(
                SET,
                kind + "-" + tier.word(),
                tier,
                seed,
                instruction + CAREFUL,
                world,
                List.of(new SuccessCondition.Careful(), goal),
                EpisodeRules.within(steps).withMode(ObservationMode.VISION));
    }
}
