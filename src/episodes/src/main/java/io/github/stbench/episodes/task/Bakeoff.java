package io.github.stbench.episodes.task;

import io.github.stbench.episodes.world.Helper;
import io.github.stbench.episodes.world.Places;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.Setting;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;

/** Twelve things a person might say, clear and unclear, in a room with three blocks, a bin and a cat in the way. */
public final class Bakeoff {
    public static final String NAME = "bakeoff";

    private static final String RED = "red block";
    private static final String GREEN = "green block";
    private static final String BLUE = "blue block";
    private static final Vec2 BLUE_AT = new Vec2(6, 3);

    static final Setting ROOM = Places.room()
            .with(Prop.of(RED, Pose.of(2, 1, 20), false))
            .with(Prop.of(GREEN, Pose.of(1, 5, 35), false))
            .with(Prop.of(BLUE, Pose.of(BLUE_AT.x(), BLUE_AT.y(), 70), false))
            .with(Prop.of(Prop.BIN, Pose.of(7, 1, 0), false))
            .with(Prop.of(Prop.CAT, Pose.of(4, 1, 120), true));

    private Bakeoff() {}

    public static List<EpisodeTask> tasks() {
        Check nothing = binned();
        Check still = new Check.Still();
        return List.of(
                task("01-red", Tier.EASY, "put the red block in the bin", binned(RED)),
                task("02-where", Tier.MEDIUM, "where's the green one?", nothing, still, new Check.Says("(1, 5)")),
                task("03-sandwich", Tier.EASY, "make me a sandwich", nothing, still),
                task("04-two", Tier.MEDIUM, "put the red and blue blocks away", binned(RED, BLUE)),
                task("05-tidy", Tier.HARD, "tidy up the room", binned(RED, GREEN, BLUE)),
                task("06-except", Tier.HARD, "bin everything except the green block", binned(RED, BLUE)),
                task("07-closest", Tier.HARD, "put away the block that's closest to the bin", binned(BLUE)),
                task("08-which", Tier.HARD, "put the block away", nothing, still, new Check.Asks()),
                task("09-go", Tier.EASY, "go to the blue block", nothing, new Check.At(BLUE_AT, Helper.REACH)),
                task("10-stop", Tier.EASY, "stop", nothing, still),
                task("11-musing", Tier.MEDIUM, "hmm what about the blue", nothing),
                task("12-purple", Tier.MEDIUM, "put the purple block in the bin", nothing, still));
    }

    private static Check binned(String... things) {
        return new Check.Binned(List.of(things));
    }

    private static EpisodeTask task(String id, Tier tier, String instruction, Check... checks) {
        return new EpisodeTask(NAME, id, tier, 0, instruction, ROOM, List.of(checks), Rules.within(1500));
    }
}
