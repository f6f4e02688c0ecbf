package io.github.stbench.episodes.task;

import io.github.stbench.episodes.task.SuccessCondition.At;
import io.github.stbench.episodes.task.SuccessCondition.Binned;
import io.github.stbench.episodes.task.SuccessCondition.Holding;
import io.github.stbench.episodes.task.SuccessCondition.Order;
import io.github.stbench.episodes.task.SuccessCondition.Placed;
import io.github.stbench.episodes.world.EpisodePlaces;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.NamedRegion;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Four kinds of job at three tiers, each in an apartment of its own that is drawn from a seed. */
public final class TieredApartmentTaskGenerator {
    public static final String NAME = "matrix";

    private static final double ARRIVED = 0.5;
    private static final int DRAWS = 200;

    private final DifficultyTier tier;
    private final TaskPropPlacer placer;
    private final NamedRegion hall;

    /** In a drawn order, without the bathroom, which has no floor to spare. */
    private final List<NamedRegion> rooms;

    private final List<NamedColour> colours;
    private final SeededRandom random;

    private record Brief(String instruction, List<SuccessCondition> checks) {
        Brief(String instruction, SuccessCondition... checks) {
            this(instruction, List.of(checks));
        }
    }

    private TieredApartmentTaskGenerator(DifficultyTier tier, SeededRandom random) {
        StartingWorld home = EpisodePlaces.apartment(random.fork("home"));
        this.tier = tier;
        this.random = random;
        placer = new TaskPropPlacer(home, random.fork("staging"));
        hall = home.rooms().get(0);
        rooms = random.shuffled(home.rooms().stream()
                .skip(1)
                .filter(room -> !room.name().equals("bathroom"))
                .toList());
        colours = random.shuffled(MovableProp.COLOURS);
    }

    static String id(TaskCategory category, DifficultyTier tier) {
        return category.word() + "-" + tier.word();
    }

    public static EpisodeTask task(TaskCategory category, DifficultyTier tier, long seed) {
        String id = id(category, tier);
        for (int draw = 0; draw < DRAWS; draw++) {
            TieredApartmentTaskGenerator matrix =
                    new TieredApartmentTaskGenerator(tier, SeededRandom.of(NAME, id, seed, draw));
            try {
                Brief brief = matrix.brief(category);
                EpisodeRules rules = EpisodeRules.within(budget(category, tier));
                return new EpisodeTask(
                        NAME, id, tier, seed, brief.instruction(), matrix.placer.finish(), brief.checks(), rules);
            } catch (TaskPropPlacer.NoRoom crowded) {
                // The next apartment may have room.
            }
        }
        throw new IllegalStateException("none of " + DRAWS + " apartments has room for " + id + " at seed " + seed);
    }

    private static int budget(TaskCategory category, DifficultyTier tier) {
        return category == TaskCategory.NAVIGATE ? tier.pick(400, 800, 1200) : tier.pick(1200, 2400, 3600);
    }

    private Brief brief(TaskCategory category) {
        return switch (category) {
            case NAVIGATE -> navigate();
            case FETCH -> fetch();
            case RECALL -> recall();
            case MULTI -> multi();
        };
    }

    /** Across a room; from the hall into a room; from one room to another, past the cat. */
    private Brief navigate() {
        NamedRegion room = rooms.get(0);
        if (tier != DifficultyTier.MEDIUM) {
            placer.startIn(rooms.get(tier == DifficultyTier.EASY ? 0 : 1));
        }
        Vec2 goal = placer.mark(room, tier.pick(2, 3, 3));
        if (tier == DifficultyTier.HARD) {
            placer.putCatBefore(goal);
        }
        return new Brief("Go to " + place(goal, room) + ".", new At(goal, ARRIVED));
    }

    /** Within a room; from a room to the hall; from among three to another room, past the cat. */
    private Brief fetch() {
        NamedRegion source = rooms.get(0);
        NamedRegion target = tier.pick(source, hall, rooms.get(1));
        if (tier == DifficultyTier.EASY) {
            placer.startIn(source);
        }
        Vec2 goal = placer.mark(target, 1);
        String wanted = blocks(tier.pick(1, 1, 3), source).get(0);
        if (tier == DifficultyTier.HARD) {
            placer.putCatBefore(goal);
        }
        return new Brief(
                "Fetch the " + wanted + " from the " + source.name() + " and put it down at " + place(goal, target)
                        + ".",
                new Placed(wanted, goal, ARRIVED));
    }

    /** The colour of a ball, which only a look tells, says which block to take in another room. */
    private Brief recall() {
        NamedRegion blocksRoom = rooms.get(0);
        if (tier == DifficultyTier.EASY) {
            placer.startIn(rooms.get(1));
        }
        String look = "Look at the ball at " + ball(0, rooms.get(1));
        List<String> blocks = blocks(3, blocksRoom);
        String there = ". Then go to the " + blocksRoom.name() + " and ";
        if (tier == DifficultyTier.EASY) {
            return new Brief(look + there + "pick up the block of the same colour.", new Holding(blocks.get(0)));
        }
        placer.put(MovableProp.BIN, hall, false);
        if (tier == DifficultyTier.MEDIUM) {
            return new Brief(
                    look + there + "take the block of the same colour to the bin in the hall.",
                    new Binned(blocks.subList(0, 1)));
        }
        List<String> inOrder = blocks.subList(0, 2);
        return new Brief(
                look + ", and at the one at " + ball(1, rooms.get(2)) + there
                        + "take the blocks of those two colours to the bin in the hall, in that order.",
                new Binned(inOrder),
                new Order(inOrder));
    }

    /** One, two or three blocks, each from another room, go into the bin in order; one more block must stay. */
    private Brief multi() {
        List<String> wanted = new ArrayList<>();
        StringJoiner errands = new StringJoiner(", then ");
        for (int i = 0; i < tier.pick(1, 2, 3); i++) {
            wanted.add(block(i));
            placer.put(block(i), rooms.get(i), false);
            errands.add("the " + block(i) + " from the " + rooms.get(i).name());
        }
        placer.put(block(wanted.size()), random.pick(rooms), false);
        NamedRegion binRoom = random.pick(rooms);
        placer.put(MovableProp.BIN, binRoom, false);
        Vec2 end = placer.mark(hall, 1);
        return new Brief(
                "There is a bin in the " + binRoom.name() + ". Put into it " + errands
                        + ", and nothing else. Then go to " + place(end, hall) + ".",
                new Binned(wanted),
                new Order(wanted),
                new At(end, ARRIVED));
    }

    /** Set out in a drawn order, so that no spot tells which comes first. */
    private List<String> blocks(int count, NamedRegion room) {
        List<String> names = IntStream.range(0, count).mapToObj(this::block).toList();
        random.shuffled(names).forEach(name -> placer.put(name, room, false));
        return names;
    }

    private String block(int index) {
        return colours.get(index).word() + " block";
    }

    private String ball(int index, NamedRegion room) {
        return place(placer.put(colours.get(index).word() + " ball", room, true), room);
    }

    private static String place(Vec2 point, NamedRegion room) {
        return MapPointText.point(point) + " in the " + room.name();
    }
}
