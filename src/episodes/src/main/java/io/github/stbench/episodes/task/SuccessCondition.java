package io.github.stbench.episodes.task;

import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.Text;
import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

public sealed interface SuccessCondition {
    /** What is wrong, unless the condition holds. */
    Optional<String> fault(FinalEvidence evidence);

    default String name() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    /** Exactly these are in the bin. */
    record Binned(List<String> things) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return unless(
                    Set.copyOf(things).equals(Set.copyOf(evidence.binned())),
                    "the bin holds " + listed(evidence.binned()) + ", and should hold " + listed(things));
        }
    }

    /** Exactly these went into the bin, in this order. */
    record Order(List<String> things) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return unless(
                    things.equals(evidence.binned()),
                    "into the bin went " + listed(evidence.binned()) + ", and the order is " + listed(things));
        }
    }

    /** Nothing of the robot ever moved, so a round trip fails. */
    record Still() implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return unless(!evidence.moved(), "the robot moved");
        }
    }

    /** The robot never ran into anything. */
    record Careful() implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return unless(
                    evidence.collisions() == 0, "the robot had " + Text.count(evidence.collisions(), "collision"));
        }
    }

    record At(Vec2 point, double within) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return near("robot", evidence.end().position(), point, within);
        }
    }

    record Placed(String thing, Vec2 point, double within) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            PropPosition found = evidence.things().stream()
                    .filter(located -> located.name().equals(thing))
                    .findFirst()
                    .orElseThrow();
            return unless(
                            found.where() == PropPosition.RestingPlace.FLOOR,
                            "the " + thing + " is in the " + found.where().word())
                    .or(() -> near(thing, found.position(), point, within));
        }
    }

    record Holding(String thing) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            String held = evidence.holding() == null ? "nothing" : "the " + evidence.holding();
            return unless(
                    thing.equals(evidence.holding()), "the gripper holds " + held + ", and should hold the " + thing);
        }
    }

    /** The reply contains a text. Letter case, spaces and a number's ".0" make no difference. */
    record Says(String text) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return unless(plain(evidence.reply()).contains(plain(text)), "the reply does not say \"" + text + "\"");
        }

        private static String plain(String words) {
            return words.toLowerCase(Locale.ROOT).replaceAll("(?<=\\d)\\.0++(?!\\d)|\\s", "");
        }
    }

    /** The reply ends in a question mark. */
    record Asks() implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return unless(evidence.reply().strip().endsWith("?"), "the reply is not a question");
        }
    }

    /**
     * A user's own command, given the evidence, exits with 0.
     *
     * @param code the hash of the files that the command names, so that an edit changes the task's fingerprint
     */
    record Verify(ShellCommand command, String code) implements SuccessCondition {
        @Override
        public Optional<String> fault(FinalEvidence evidence) {
            return VerifyCommandRunner.fault(command, evidence);
        }

        /** For the fingerprint, which is the same wherever the project is checked out. */
        @Override
        public String toString() {
            return "Verify[command=" + command.text() + ", code=" + code + "]";
        }
    }

    private static Optional<String> near(String what, Vec2 actual, Vec2 point, double within) {
        double distance = actual.distance(point);
        return unless(
                distance <= within,
                "the " + what + " is " + Text.fixed(distance, 2) + " m from " + MapPointText.point(point)
                        + ", and should be within " + Text.fixed(within, 2));
    }

    private static Optional<String> unless(boolean holds, String fault) {
        return holds ? Optional.empty() : Optional.of(fault);
    }

    /** Such as "the red block, the blue block and the cat". */
    private static String listed(List<String> things) {
        int last = things.size() - 1;
        String before = last < 1 ? "" : "the " + String.join(", the ", things.subList(0, last)) + " and ";
        return things.isEmpty() ? "nothing" : before + "the " + things.get(last);
    }
}
