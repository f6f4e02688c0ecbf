package io.github.stbench.episodes.task;

import io.github.stbench.episodes.world.Places;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.Setting;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.simulator.places.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Four kinds of job at three tiers, each in an apartment of its own that is drawn from a seed. */
public final class Matrix {
    public static final String NAME = "matrix";

    private static final double ARRIVED = 0.5;
    private static final int DRAWS = 200;

    private final Tier tier;
    private final Staging staging;
    private final Region hall;

    /** In a drawn order, without the bathroom, which has no floor to spare. */
    private final List<Region> rooms;

    private final List<Colour> colours;
    private final Dice dice;

    private record Brief(String instruction, List<Check> checks) {
        Brief(String instruction, Check... checks) {
            this(instruction, List.of(checks));
        }
    }

    private Matrix(Tier tier, Dice dice) {
        Setting home = Places.apartment(dice.fork("home"));
        this.tier = tier;
        this.dice = dice;
        staging = new Staging(home, dice.fork("staging"));
        hall = home.rooms().get(0);
        rooms = dice.shuffled(home.rooms().stream()
                .skip(1)
                .filter(room -> !room.name().equals("bathroom"))
                .toList());
        colours = dice.shuffled(Prop.COLOURS);
    }

    static String id(Category category, Tier tier) {
        return category.word() + "-" + tier.word();
    }

    public static EpisodeTask task(Category category, Tier tier, long seed) {
        String id = id(category, tier);
        for (int draw = 0; draw < DRAWS; draw++) {
            Matrix matrix = new Matrix(tier, Dice.of(NAME, id, seed, draw));
            try {
                Brief brief = matrix.brief(category);
                Rules rules = Rules.within(budget(category, tier));
                return new EpisodeTask(
                        NAME, id, tier, seed, brief.instruction(), matrix.staging.finish(), brief.checks(), rules);
            } catch (Staging.NoRoom crowded) {
                // The next apartment may have room.
            }
        }
        throw new IllegalStateException("none of " + DRAWS + " apartments has room for " + id + " at seed " + seed);
    }

    private static int budget(Category category, Tier tier) {
        return category == Category.NAVIGATE ? tier.pick(400, 800, 1200) : tier.pick(1200, 2400, 3600);
    }

    private Brief brief(Category category) {
        return switch (category) {
            case NAVIGATE -> navigate();
            case FETCH -> fetch();
            case RECALL -> recall();
            case MULTI -> multi();
        };
    }

    /** Across a room; from the hall into a room; from one room to another, past the cat. */
    private Brief navigate() {
        Region room = rooms.get(0);
        if (tier != Tier.MEDIUM) {
            staging.startIn(rooms.get(tier == Tier.EASY ? 0 : 1));
        }
        Vec2 goal = staging.mark(room, tier.pick(2, 3, 3));
        if (tier == Tier.HARD) {
            staging.putCatBefore(goal);
        }
        return new Brief("Go to " + place(goal, room) + ".", new Check.At(goal, ARRIVED));
    }

    /** Within a room; from a room to the hall; from among three to another room, past the cat. */
    private Brief fetch() {
        Region source = rooms.get(0);
        Region target = tier.pick(source, hall, rooms.get(1));
        if (tier == Tier.EASY) {
            staging.startIn(source);
        }
        Vec2 goal = staging.mark(target, 1);
        String wanted = blocks(tier.pick(1, 1, 3), source).get(0);
        if (tier == Tier.HARD) {
            staging.putCatBefore(goal);
        }
        return new Brief(
                "Fetch the " + wanted + " from the " + source.name() + " and put it down at " + place(goal, target)
                        + ".",
                new Check.Placed(wanted, goal, ARRIVED));
    }

    /** The colour of a ball, which only a look tells, says which block to take in another room. */
    private Brief recall() {
        Region blocksRoom = rooms.get(0);
        if (tier == Tier.EASY) {
            staging.startIn(rooms.get(1));
        }
        String look = "Look at the ball at " + ball(0, rooms.get(1));
        List<String> blocks = blocks(3, blocksRoom);
        String there = ". Then go to the " + blocksRoom.name() + " and ";
        if (tier == Tier.EASY) {
            return new Brief(look + there + "pick up the block of the same colour.", new Check.Holding(blocks.get(0)));
        }
        staging.put(Prop.BIN, hall, false);
        if (tier == Tier.MEDIUM) {
            return new Brief(
                    look + there + "take the block of the same colour to the bin in the hall.",
                    new Check.Binned(blocks.subList(0, 1)));
        }
        List<String> inOrder = blocks.subList(0, 2);
        return new Brief(
                look + ", and at the one at " + ball(1, rooms.get(2)) + there
                        + "take the blocks of those two colours to the bin in the hall, in that order.",
                new Check.Binned(inOrder),
                new Check.Order(inOrder));
    }

    /** One, two or three blocks, each from another room, go into the bin in order; one more block must stay. */
    private Brief multi() {
        List<String> wanted = new ArrayList<>();
        StringJoiner errands = new StringJoiner(", then ");
        for (int i = 0; i < tier.pick(1, 2, 3); i++) {
            wanted.add(block(i));
            staging.put(block(i), rooms.get(i), false);
            errands.add("the " + block(i) + " from the " + rooms.get(i).name());
        }
        staging.put(block(wanted.size()), dice.pick(rooms), false);
        Region binRoom = dice.pick(rooms);
        staging.put(Prop.BIN, binRoom, false);
        Vec2 end = staging.mark(hall, 1);
        return new Brief(
                "There is a bin in the " + binRoom.name() + ". Put into it " + errands
                        + ", and nothing else. Then go to " + place(end, hall) + ".",
                new Check.Binned(wanted),
                new Check.Order(wanted),
                new Check.At(end, ARRIVED));
    }

    /** Set out in a drawn order, so that no spot tells which comes first. */
    private List<String> blocks(int count, Region room) {
        List<String> names = IntStream.range(0, count).mapToObj(this::block).toList();
        dice.shuffled(names).forEach(name -> staging.put(name, room, false));
        return names;
    }

    private String block(int index) {
        return colours.get(index).word() + " block";
    }

    private String ball(int index, Region room) {
        return place(staging.put(colours.get(index).word() + " ball", room, true), room);
    }

    private static String place(Vec2 point, Region room) {
        return Wording.point(point) + " in the " + room.name();
    }
}
