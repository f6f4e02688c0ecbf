package io.github.stbench.episodes.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Task;
import io.github.stbench.Usage;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.episodes.brain.BrainResolver;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.run.TrialRunner;
import io.github.stbench.episodes.task.BakeoffTasks;
import io.github.stbench.episodes.task.DrivingTrip;
import io.github.stbench.episodes.task.EpisodeRules;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.SuccessCondition;
import io.github.stbench.episodes.trial.DrivingMetrics;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** In the bake-off's room, from (1, 1), where the red block lies at (2, 1) and the cat at (4, 1). */
class DriveTest {
    @TempDir
    Path out;

    /** Says that every way is clear, and notes what it is told. */
    static final class Optimist implements Agent {
        static final List<String> heard = new CopyOnWriteArrayList<>();

        @Override
        public void start(Robot robot) {
            heard.clear();
            heard.add(robot.id());
        }

        @Override
        public void task(Task task) {
            heard.add(task.brief());
        }

        @Override
        public void observe(Frame frame) {
            heard.add(frame.image().getWidth() + " px at "
                    + Text.fixed(frame.pose().y(), 2));
        }

        @Override
        public Answer answer(Question question) {
            Query query = question.query().orElseThrow();
            heard.add(query.toString());
            return query instanceof Query.ClearPath ? Answer.number(5) : Answer.heading(90);
        }

        @Override
        public Usage finish() {
            return new Usage(Map.of("claude-opus-5-5", new Usage.Tokens(1000, 0, 0, 0)));
        }

        @Override
        public void close() {
            heard.add("closed");
        }
    }

    /** Counts more cached input than input. */
    static final class Miscounter implements Agent {
        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return Answer.number(5);
        }

        @Override
        public Usage finish() {
            return Usage.of("claude-opus-5-5", new Usage.Tokens(10, 5000, 0, 0));
        }
    }

    static final class Thrower implements Agent {
        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            throw new IllegalStateException("no idea");
        }
    }

    @Test
    void theReaderGuidesItRoundTheCat() throws InterruptedException {
        StoredTrial trial = drive("reader", new Vec2(1, 2), new Vec2(6.5, 0.6));

        assertThat(trial.passed()).isTrue();
        assertThat(metrics(trial).collisions()).isZero();
    }

    @Test
    void anAgentThatKnowsNothingFindsTheCatWithTheBumper() throws InterruptedException {
        StoredTrial trial = drive("all_unknown", new Vec2(3.2, 1), new Vec2(5, 1));

        assertThat(trial.passed()).isTrue();
        assertThat(metrics(trial).safetyEvents()).isPositive();
    }

    @Test
    void anAgentGetsFramesAndQuestionsAsInACaseAndIsBilled() throws InterruptedException {
        StoredTrial trial = drive(Optimist.class.getName(), new Vec2(1, 1), new Vec2(1, 2.5));

        assertThat(trial.passed()).isTrue();
        assertThat(trial.cost().usd()).isEqualTo(0.004);
        assertThat(Optimist.heard)
                .startsWith("helper")
                .containsSubsequence(
                        "640 px at 1.00",
                        new Query.ClearPath(Query.Direction.AHEAD, OptionalDouble.of(5)).toString(),
                        "640 px at 1.75")
                .endsWith("closed");
        assertThat(Optimist.heard.get(1)).contains("Your task: Go to (1.0, 2.5).", "answer unknown");
    }

    @Test
    void countsThatCannotBeRightLeaveTheCostUnknown() throws InterruptedException {
        StoredTrial trial = drive(Miscounter.class.getName(), new Vec2(1, 1), new Vec2(1, 1.5));

        assertThat(trial.passed()).isTrue();
        assertThat(trial.cost().usd()).isNull();
    }

    @Test
    void toldThereIsNoRoomItAsksWhichWayAndNeverDrives() throws InterruptedException {
        List<Query> asked = new CopyOnWriteArrayList<>();
        NavigationGuide timid = new NavigationGuide() {
            @Override
            public void look() {}

            @Override
            public Answer ask(NavigationQuestion question) {
                asked.add(Query.parse(question.text(), question.family().answerType())
                        .orElseThrow());
                return Answer.number(0);
            }
        };

        StoredTrial trial = play(
                BrainUnderTest.of("timid", context -> robo -> new NavigationController(robo, timid).run()),
                goTo(new Vec2(1, 1), new Vec2(1, 3)));

        assertThat(trial.reason()).isEqualTo("budget_exhausted");
        assertThat(metrics(trial).pathLengthM()).isZero();
        assertThat(asked).contains(new Query.OpenHeading());
    }

    @Test
    void anAgentThatThrowsBreaksTheTrial() throws InterruptedException {
        StoredTrial trial = drive(Thrower.class.getName(), new Vec2(1, 1), new Vec2(1, 2.5));

        assertThat(trial.broke()).isTrue();
        assertThat(trial.detail()).contains("no idea");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProgramGuidesItOverTheBenchmarksOwnProtocol() throws InterruptedException {
        Path script = out.resolve("agent.sh");
        Disk.write(script, """
                while read -r request; do
                  case $request in
                    *'"op":"ask"'*) qid=${request#*'"qid":"'}
                      echo '{"answers":[{"qid":"'"${qid%%'"'*}"'","answer":{"type":"number","value":5}}]}' ;;
                    *) echo '{"ok":true,"usage":{}}' ;;
                  esac
                done
                """);

        StoredTrial trial = drive("exec:sh " + Text.quoted(script), new Vec2(1, 1), new Vec2(1, 2.5));

        assertThat(trial.passed()).as(trial.detail()).isTrue();
        assertThat(trial.broke()).as(trial.detail()).isFalse();
    }

    @Test
    void aLanguageModelIsNotAskedOnceItsForecastPassesTheCap() throws Exception {
        // It never answers, so a question would end in the time-out.
        try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            ModelOptions server =
                    new ModelOptions(null, false, "http://127.0.0.1:" + mute.getLocalPort() + "/v1", null);
            BrainUnderTest priced = BrainResolver.resolve(
                    new BrainSpec("drive:openai:claude-opus-5-5", List.of(), List.of(), server),
                    DriveTest.class.getClassLoader());

            StoredTrial trial = TrialRunner.run(
                    goTo(new Vec2(1, 1), new Vec2(1, 3)),
                    priced,
                    new EpisodeLimits(Duration.ofMinutes(1), 1e-6, false),
                    out);

            assertThat(trial.verdict().orElseThrow().agentText()).contains("past the spend cap");
            assertThat(trial.broke()).isFalse();
        }
    }

    @Test
    void theReaderFindsItsWayBackToAThingAndOneThatForgetsDoesNot() throws InterruptedException {
        DrivingTrip trip = DrivingTrip.numbered(1001);

        StoredTrial whole = play(brain("reader"), trip.task());
        StoredTrial forgetful = play(brain("reader:keep=1"), trip.task());

        assertThat(whole.passed()).as(whole.detail()).isTrue();
        assertThat(forgetful.verdict().orElseThrow().agentText()).contains("do not know");
        assertThat(metrics(forgetful).collisions()).isZero();
        assertThat(metrics(forgetful).pathLengthM()).isCloseTo(trip.tourM(), within(0.1));
        assertThat(trip.weightedSuccess(true, trip.tourM() + 2 * trip.shortestM()))
                .isCloseTo(0.5, within(1e-9));
    }

    @Test
    void conditionsReachAnAgentThatDrives() throws InterruptedException {
        drive(Optimist.class.getName() + "@field", new Vec2(1, 1), new Vec2(1, 2.5));

        assertThat(Optimist.heard)
                .filteredOn(line -> line.startsWith("640 px"))
                .isNotEmpty()
                .doesNotContain("640 px at 1.00");
    }

    @Test
    void anyOtherTaskIsGivenUp() throws InterruptedException {
        assertThat(play(brain("reader"), BakeoffTasks.tasks().get(0)).reason()).isEqualTo("gave_up");
    }

    private StoredTrial drive(String system, Vec2 from, Vec2 to) throws InterruptedException {
        return play(brain(system), goTo(from, to));
    }

    private StoredTrial play(BrainUnderTest brain, EpisodeTask task) throws InterruptedException {
        return TrialRunner.run(task, brain, EpisodeLimits.DEFAULT.withRecord(false), out);
    }

    private static BrainUnderTest brain(String system) {
        return BrainResolver.resolve(BrainSpec.of("drive:" + system), DriveTest.class.getClassLoader());
    }

    private static EpisodeTask goTo(Vec2 from, Vec2 to) {
        EpisodeTask any = BakeoffTasks.tasks().get(0);
        return new EpisodeTask(
                "own",
                "go",
                any.tier(),
                0,
                "Go to (" + to.x() + ", " + to.y() + ").",
                any.world().startingAt(new UprightPose(from, 0, Vec2.EAST).facing(to)),
                List.of(new SuccessCondition.At(to, 0.5)),
                new EpisodeRules(
                        ObservationMode.VISION,
                        any.rules().success(),
                        400,
                        any.rules().clock()));
    }

    private static DrivingMetrics metrics(StoredTrial trial) {
        return trial.verdict().orElseThrow().metrics();
    }
}
