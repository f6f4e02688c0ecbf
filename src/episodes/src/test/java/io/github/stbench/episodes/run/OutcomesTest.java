package io.github.stbench.episodes.run;

import static io.github.stbench.episodes.run.Arena.bakeoff;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Point;
import io.github.stbench.Usage;
import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Motion;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.play.ReportedSpend;
import io.github.stbench.episodes.play.RequestDispatcher;
import io.github.stbench.episodes.task.DifficultyTier;
import io.github.stbench.episodes.task.EpisodeRules;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.SuccessCondition;
import io.github.stbench.episodes.task.SuccessTiming;
import io.github.stbench.episodes.trial.DrivingMetrics;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TaskVerdict;
import io.github.stbench.questions.geometry.Vec2;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomesTest {
    private static final EpisodeTask GO_TO_BLUE = bakeoff(9);
    private static final Point BLUE = new Point(6, 3);
    private static final Brain SLEEPER = robo -> new CountDownLatch(1).await();

    private Arena arena;

    @BeforeEach
    void open(@TempDir Path out) {
        arena = new Arena(out);
    }

    @Test
    void doneIsJudgedWhereTheRobotEnds() throws InterruptedException {
        StoredTrial stays = arena.play(GO_TO_BLUE, robo -> {
            robo.moveTo(BLUE, 0.6, 100);
            robo.done("Here.");
        });
        assertThat(stays.passed()).isTrue();
        assertThat(outcome(stays)).isEqualTo(EpisodeEnding.DONE);

        StoredTrial leaves = arena.play(GO_TO_BLUE, robo -> {
            robo.moveTo(BLUE, 0.6, 100);
            robo.drive(-1);
            robo.done("Here.");
        });
        assertThat(leaves.reason()).isEqualTo("at");
        assertThat(leaves.detail()).isEqualTo("the robot is 1.60 m from (6.0, 3.0), and should be within 0.75");
    }

    @Test
    void inFirstModeTheStepThatReachesTheGoalEndsTheEpisode() throws InterruptedException {
        List<Motion> motions = new ArrayList<>();

        StoredTrial trial = arena.play(
                GO_TO_BLUE.withRules(new EpisodeRules(
                        ObservationMode.STATE,
                        SuccessTiming.FIRST,
                        GO_TO_BLUE.rules().maxSteps(),
                        Optional.empty())),
                robo -> {
                    motions.add(robo.moveTo(BLUE));
                    robo.drive(-1);
                });

        assertThat(trial.passed()).isTrue();
        assertThat(outcome(trial)).isEqualTo(EpisodeEnding.SUCCESS_REACHED);
        assertThat(motions).singleElement().matches(Motion::ended);
        assertThat(motions.get(0).observation().pose().position().distanceTo(BLUE))
                .isBetween(0.67, 0.75);
        assertThat(trial.result().exceptionInfo()).isNull();
    }

    @Test
    void givingUpOrJustReturningFailsEvenAtTheGoal() throws InterruptedException {
        StoredTrial gaveUp = arena.play(bakeoff(10), robo -> robo.giveUp("Too hard."));
        assertFails(gaveUp, EpisodeEnding.GAVE_UP);
        assertThat(gaveUp.detail()).endsWith(": Too hard.");

        assertFails(arena.play(GO_TO_BLUE, robo -> robo.moveTo(BLUE, 0.6, 100)), EpisodeEnding.GAVE_UP);
    }

    @Test
    void theLastStepOfTheBudgetMayBeUsedButNotOneMore() throws InterruptedException {
        EpisodeTask task = bakeoff(11)
                .withRules(new EpisodeRules(ObservationMode.STATE, SuccessTiming.FINAL, 10, Optional.empty()));
        IntFunction<Brain> waiting = steps -> robo -> {
            robo.act(new Action(0, 0, 0, 0), steps);
            robo.done("");
        };

        assertThat(arena.play(task, waiting.apply(10)).passed()).isTrue();
        StoredTrial over = arena.play(task, waiting.apply(11));
        assertFails(over, EpisodeEnding.BUDGET_EXHAUSTED);
        assertThat(over.verdict().orElseThrow().stepsUsed()).isEqualTo(10);
    }

    @Test
    void aBrainThatOnlyEverLooksRunsOutOfRequests() throws InterruptedException {
        StoredTrial trial =
                arena.play(bakeoff(10).withRules(bakeoff(10).rules().withMode(ObservationMode.VISION)), robo -> {
                    for (int i = 0; i < RequestDispatcher.MAX_REQUESTS; i++) {
                        robo.observe();
                    }
                    robo.done("");
                });

        assertFails(trial, EpisodeEnding.BUDGET_EXHAUSTED);
    }

    @Test
    void theEarlierOfTheTasksClockAndTheTimeOutNamesTheOutcome() throws InterruptedException {
        Function<Duration, EpisodeTask> clocked = clock -> bakeoff(10)
                .withRules(new EpisodeRules(ObservationMode.STATE, SuccessTiming.FINAL, 10, Optional.of(clock)));
        Duration brief = Duration.ofMillis(50);

        assertFails(arena.play(clocked.apply(brief), SLEEPER), EpisodeEnding.WALL_TIME_EXHAUSTED);
        StoredTrial late =
                arena.play(clocked.apply(Duration.ofHours(1)), Arena.of(SLEEPER), Arena.QUIET.withTimeout(brief));
        assertFails(late, EpisodeEnding.AGENT_TIMEOUT);
        assertThat(late.result().agentTimedOut()).isTrue();
        assertThat(late.thinkingS()).isGreaterThanOrEqualTo(0.05);
    }

    @Test
    void aBrainThatThrowsFailsAndItsStackTraceIsKept() throws InterruptedException {
        StoredTrial trial = arena.play(bakeoff(10), robo -> robo.act(new Action(Double.NaN, 0, 0, 0), 1));

        assertFails(trial, EpisodeEnding.AGENT_EXITED);
        assertThat(trial.detail()).contains("RoboException: \"action\" must be a list of finite numbers, not [NaN,");
        assertThat(trial.folder().resolve("agent/stderr.txt")).content().contains("OutcomesTest");
        assertThat(trial.folder().resolve("episode/trace.jsonl")).content().contains("\"req\":\"{");
    }

    @Test
    void tokensAddUpAndPassingTheSpendCapStopsTheBrain() throws InterruptedException {
        StoredTrial trial = arena.play(bakeoff(10), robo -> {
            robo.report(Usage.of("claude-opus-5-5", new Usage.Tokens(1_000_000, 0, 0, 0)));
            robo.report("mine", new Usage.Tokens(5, 2, 1, 7), 1.5);
            SLEEPER.run(robo);
        });

        assertFails(trial, EpisodeEnding.BUDGET_STOP);
        assertThat(trial.cost())
                .isEqualTo(new ReportedSpend(List.of("claude-opus-5-5", "mine"), 1_000_005, 2, 1, 7, 5.5));
    }

    @Test
    void tokensReportedAfterDoneAreBilledAndAnUnknownPriceIsNotZero() throws InterruptedException {
        StoredTrial trial = arena.play(bakeoff(10), robo -> {
            robo.done("");
            robo.report(Usage.of("mine", new Usage.Tokens(10, 0, 0, 3)));
        });

        assertThat(trial.passed()).isTrue();
        assertThat(trial.cost()).isEqualTo(new ReportedSpend(List.of("mine"), 10, 0, 0, 3, null));
    }

    @Test
    void theFirstFailedCheckIsTheReasonAndARoundTripIsNotStill() throws InterruptedException {
        StoredTrial roundTrip = arena.play(bakeoff(2), robo -> {
            robo.drive(0.4);
            robo.drive(-0.4);
            robo.done("No idea.");
        });

        assertThat(roundTrip.evidence().end()).isEqualTo(roundTrip.evidence().start());
        assertThat(roundTrip.reason()).isEqualTo("still");
        assertThat(arena.play(bakeoff(2), "keywords").reason()).isEqualTo("binned");
        assertThat(arena.play(bakeoff(2), "stop").reason()).isEqualTo("says");
    }

    @Test
    void collisionsAndTheWayDrivenAreCounted() throws InterruptedException {
        EpisodeTask task = new EpisodeTask(
                "test",
                "go",
                DifficultyTier.EASY,
                0,
                "Go to (4, 3).",
                GO_TO_BLUE.world(),
                List.of(new SuccessCondition.At(new Vec2(4, 3), 0.1)),
                GO_TO_BLUE.rules());

        StoredTrial trial = arena.play(task, robo -> {
            robo.drive(-2);
            robo.moveTo(new Point(1, 3));
            robo.moveTo(new Point(4, 3));
            robo.moveTo(new Point(4, 1));
            robo.moveTo(new Point(4, 3));
            robo.done("");
        });

        DrivingMetrics metrics = trial.verdict().orElseThrow().metrics();
        assertThat(trial.passed()).isTrue();
        assertThat(metrics.collisions()).as("a wall and the cat").isEqualTo(2);
        assertThat(metrics.safetyEvents()).isEqualTo(1);
        assertThat(metrics.pathLengthM()).isCloseTo(0.8 + 2.8 + 3 + 2 * 1.6, within(0.2));
        assertThat(metrics.spl()).isCloseTo(Math.hypot(3, 2) / metrics.pathLengthM(), within(0.001));
        assertThat(metrics.goalDistanceM()).isZero();
    }

    static void assertFails(StoredTrial trial, EpisodeEnding expected) {
        assertThat(outcome(trial)).isEqualTo(expected);
        assertThat(trial.passed()).isFalse();
        assertThat(trial.reason()).isEqualTo(expected.word());
    }

    private static EpisodeEnding outcome(StoredTrial trial) {
        return trial.verdict().map(TaskVerdict::outcome).orElseThrow();
    }

    @Test
    void aLockThatAHungBrainKeepsLeavesLaterTasksUnscoredAtOnce() throws InterruptedException {
        Lock model = new ReentrantLock();
        CountDownLatch never = new CountDownLatch(1);
        Brain forgetsToUnlock = robo -> {
            model.lockInterruptibly();
            never.await();
        };
        arena.play(bakeoff(10), Arena.of(forgetsToUnlock), Arena.QUIET.withTimeout(Duration.ofSeconds(1)));

        StoredTrial next = arena.play(bakeoff(1), forgetsToUnlock);

        assertThat(next.scored()).isFalse();
        assertThat(next.detail())
                .contains("a lock that it has held since it hung in the task "
                        + bakeoff(10).id());
    }
}
