package io.github.stbench.core.run;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Usage;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/** Agents for the runner to cope with. */
final class TestAgents {
    private TestAgents() {}

    /** Answers from the pose, so that a mix-up of cases or frames changes its scores. */
    static class Guesser implements Agent {
        boolean drone;
        Frame latest;

        @Override
        public void start(Robot robot) {
            drone = robot.flies();
        }

        @Override
        public void observe(Frame frame) throws Exception {
            latest = frame;
        }

        @Override
        public Answer answer(Question question) {
            return switch (question.answerType()) {
                case HOURS -> Answer.hours(1);
                case NUMBER -> Answer.number(Math.abs(latest.pose().x()));
                case OFFSET -> latest.camera().offsetTo(new Point(3, 3));
                case HEADING -> Answer.heading(latest.k());
                case POSITION -> Answer.position(latest.pose().position());
                case POSITIONS -> Answer.positions(List.of());
            };
        }
    }

    static final class ThrowsInFlight extends Guesser {
        @Override
        public void observe(Frame frame) throws Exception {
            super.observe(frame);
            if (drone && frame.k() == 5) {
                throw new StackOverflowError("lost\nin  thought");
            }
        }
    }

    static final class HangsInFlight extends Guesser {
        @Override
        public void observe(Frame frame) throws Exception {
            super.observe(frame);
            if (drone) {
                new CountDownLatch(1).await();
            }
        }
    }

    static final class BadAnswers extends Guesser {
        @Override
        public Answer answer(Question question) {
            return switch (question.answerType()) {
                case NUMBER -> Answer.number(Double.NaN);
                case HEADING -> null;
                case OFFSET -> Answer.number(1);
                default -> Answer.unknown();
            };
        }
    }

    static final class FailsToClose extends Guesser {
        @Override
        public void close() {
            throw new IllegalStateException("stuck");
        }
    }

    static final class NeedsAModel extends Guesser {
        NeedsAModel(boolean drone) {
            this.drone = drone;
        }
    }

    static final class DiesOnItsSecondFlight extends Guesser {
        static final AtomicInteger FLIGHTS = new AtomicInteger();

        @Override
        public void start(Robot robot) {
            if (robot.flies() && FLIGHTS.incrementAndGet() == 2) {
                throw new IllegalStateException("flat battery");
            }
        }
    }

    /** Makes a reckless and a careful agent in turn. */
    static final class Moody implements AgentFactory {
        private int made;

        static class Careful extends Guesser {
            @Override
            public Answer answer(Question question) {
                return Answer.unknown();
            }

            @Override
            public Usage finish() {
                return new Usage(Map.of("claude-haiku-4-5", new Usage.Tokens(1_000_000, 0, 0, 0)));
            }
        }

        static final class Reckless extends Careful {
            @Override
            public Answer answer(Question question) {
                return question.answerType() == AnswerType.NUMBER ? Answer.number(50) : Answer.unknown();
            }
        }

        @Override
        public Agent create() {
            return made++ % 2 == 0 ? new Reckless() : new Careful();
        }
    }

    static final class CountingFactory implements AgentFactory {
        static final List<String> EVENTS = new CopyOnWriteArrayList<>();

        CountingFactory() {
            EVENTS.add("built");
        }

        @Override
        public Agent create() {
            EVENTS.add("created");
            return new Guesser();
        }

        @Override
        public void close() {
            EVENTS.add("closed");
        }
    }
}
