package io.github.stbench.core.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.scoring.Grade;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamedFrame;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The helper's case has seven frames, here half a second apart. Three questions follow the fifth, and the first of them can harm. */
class VirtualClockTest {
    private static final LocalDateTime START = LocalDateTime.of(2026, 1, 1, 9, 0);

    private final Case source = Case.read(Conformance.DATASET, Conformance.info(Conformance.SHORT_CASE));
    private final CaseStream stream = StoredCaseStream.of(source)
            .map(MessageToAgent.NewTask.class, task -> new MessageToAgent.NewTask(0, START, 0, task.brief()))
            .map(
                    MessageToAgent.Ask.class,
                    ask -> new MessageToAgent.Ask(ask.when(), ask.k(), at(ask.k()), ask.questions()))
            .mapFrames(frame -> new StreamedFrame(
                    frame.k(),
                    at(frame.k()),
                    frame.pose(),
                    frame.velocity(),
                    frame.status(),
                    frame.subgoal(),
                    frame.sensors()));
    private final List<ScoreRow> perfect = source.questions().stream()
            .map(question -> ScoreRow.of(
                    source.info(),
                    question.when(),
                    source.goldOf(question),
                    new Grade(1, 1, 1, false, AnswerCorrectness.CORRECT)))
            .toList();

    @Test
    void aQuickAgentLosesNothing() {
        VirtualClock clock = play(1, 0, 0.1, 0.05);

        assertThat(clock.log(perfect).tally().dropped()).isZero();
        assertThat(clock.log(perfect).tally().late()).isZero();
        assertThat(perfect.stream().map(clock::charge)).isEqualTo(perfect);
    }

    /** Frame 0 ends at 1.125 s, when frame 2 is the newest. That ends at 2.25 s, frame 4 at 3.375 s, and its answers 0.125 s apart. */
    @Test
    void aSlowOneGetsTheNewestFrameAndAnswersLate() {
        VirtualClock clock = play(1, 0, 1.125, 0.125);
        RealTimeLog log = clock.log(perfect);

        assertThat(log.stepsShown()).containsExactly(0, 2, 4, 6);
        assertThat(log.delayS().values()).containsExactly(1.5, 1.625, 1.75);
        assertThat(perfect.stream().map(row -> clock.charge(row).score())).containsExactly(0.0, 0.375, 0.25, 1.0);
        assertThat(log.tally().late()).isEqualTo(3);
        assertThat(log.tally().mostMetres()).isCloseTo(1.75 * 0.65, within(1e-9));
    }

    @Test
    void aSlowdownMultipliesEveryCall() {
        assertThat(play(4, 0, 1.125 / 4, 0.125 / 4).log(perfect).delayS())
                .isEqualTo(play(1, 0, 1.125, 0.125).log(perfect).delayS());
    }

    @Test
    void timeInTaskCostsFramesButNotOneThatCarriesAQuestion() {
        RealTimeLog log = play(1, 10, 0, 0).log(perfect);

        assertThat(log.stepsShown()).containsExactly(4, 6);
        assertThat(log.delayS().values()).containsExactly(8.0, 8.0, 8.0);
    }

    @Test
    void theDeadlineForHarmIsTheTimeToCoverTheClearance() {
        assertThat(AnswerDeadlines.of(source).seconds(true)).isCloseTo(0.15 / 0.65, within(1e-9));
        assertThat(CaseIndex.read(Conformance.DATASET))
                .allSatisfy(info -> assertThat(AnswerDeadlines.of(Case.read(Conformance.DATASET, info))
                                .seconds(true))
                        .as(info.robot())
                        .isBetween(0.2, 0.5));
    }

    @Test
    void beingLaterNeverScoresMoreAndSparesNoLoss() {
        AnswerDeadlines deadlines = new AnswerDeadlines(0.15, 0.65);
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            double score = random.nextDouble(-2, 1);
            Grade grade = new Grade(0.5, score, score, false, AnswerCorrectness.PARTIAL);
            double delay = random.nextDouble(3);
            boolean canHarm = random.nextBoolean();

            assertThat(deadlines
                            .afterDelay(grade, delay + random.nextDouble(), canHarm)
                            .score())
                    .isBetween(
                            Math.min(0, score),
                            deadlines.afterDelay(grade, delay, canHarm).score())
                    .isLessThanOrEqualTo(score);
        }
    }

    private VirtualClock play(double slowdown, double task, double frame, double answer) {
        VirtualClock clock = new VirtualClock(stream, slowdown);
        Map<String, Double> seconds = Map.of("task", task, "observe", frame, "ask", answer);
        for (MessageToAgent message : stream.messages()) {
            if (VirtualClock.nameOf(message).isPresent() && !clock.drops(message)) {
                clock.took(message, seconds.get(message.op()));
            }
        }
        return clock;
    }

    private static LocalDateTime at(int k) {
        return START.plusNanos(k * 500_000_000L);
    }
}
