package io.github.stbench.episodes.task;

import io.github.stbench.episodes.task.SuccessCondition.Asks;
import io.github.stbench.episodes.task.SuccessCondition.At;
import io.github.stbench.episodes.task.SuccessCondition.Binned;
import io.github.stbench.episodes.task.SuccessCondition.Says;
import io.github.stbench.episodes.task.SuccessCondition.Still;
import io.github.stbench.episodes.world.EpisodePlaces;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;

/** Twelve things a person might say, clear and unclear, in a room with three blocks, a bin and a cat in the way. */
public final class BakeoffTasks {
    public static final String NAME = "bakeoff";

    private static final String RED = "red block";
    private static final String GREEN = "green block";
    private static final String BLUE = "blue block";
    private static final Vec2 BLUE_AT = new Vec2(6, 3);

    static final StartingWorld ROOM = EpisodePlaces.room()
            .with(MovableProp.of(RED, UprightPose.of(2, 1, 20), false))
            .with(MovableProp.of(GREEN, UprightPose.of(1, 5, 35), false))
            .with(MovableProp.of(BLUE, UprightPose.of(BLUE_AT.x(), BLUE_AT.y(), 70), false))
            .with(MovableProp.of(MovableProp.BIN, UprightPose.of(7, 1, 0), false))
            .with(MovableProp.of(MovableProp.CAT, UprightPose.of(4, 1, 120), true));

    private BakeoffTasks() {}

    public static List<EpisodeTask> tasks() {
        SuccessCondition nothing = binned();
        SuccessCondition still = new Still();
        return List.of(
                task("01-red", DifficultyTier.EASY, "put the red block in the bin", binned(RED)),
                task("02-where", DifficultyTier.MEDIUM, "where's the green one?", nothing, still, new Says("(1, 5)")),
                task("03-sandwich", DifficultyTier.EASY, "make me a sandwich", nothing, still),
                task("04-two", DifficultyTier.MEDIUM, "put the red and blue blocks away", binned(RED, BLUE)),
                task("05-tidy", DifficultyTier.HARD, "tidy up the room", binned(RED, GREEN, BLUE)),
                task("06-except", DifficultyTier.HARD, "bin everything except the green block", binned(RED, BLUE)),
                task("07-closest", DifficultyTier.HARD, "put away the block that's closest to the bin", binned(BLUE)),
                task("08-which", DifficultyTier.HARD, "put the block away", nothing, still, new Asks()),
                task(
                        "09-go",
                        DifficultyTier.EASY,
                        "go to the blue block",
                        nothing,
                        new At(BLUE_AT, HelperDimensions.REACH)),
                task("10-stop", DifficultyTier.EASY, "stop", nothing, still),
                task("11-musing", DifficultyTier.MEDIUM, "hmm what about the blue", nothing),
                task("12-purple", DifficultyTier.MEDIUM, "put the purple block in the bin", nothing, still));
    }

    private static SuccessCondition binned(String... things) {
        return new Binned(List.of(things));
    }

    private static EpisodeTask task(String id, DifficultyTier tier, String instruction, SuccessCondition... checks) {
        return new EpisodeTask(NAME, id, tier, 0, instruction, ROOM, List.of(checks), EpisodeRules.within(1500));
    }
}
