package io.github.stbench.core.dataset;

import static java.util.stream.Collectors.joining;

import io.github.stbench.AnswerType;
import io.github.stbench.Robot;
import io.github.stbench.core.Choices;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The facts about each job that no dataset file holds. */
public enum Job {
    VACUUM(
            "vacuum/2",
            new Needs(0.1, 1, 0.5),
            "a furnished home on one floor",
            EnumSet.of(Topic.REMEMBERED, Topic.FREE_RUN, Topic.ROOMIEST, Topic.FLOOR)),
    HELPER(
            "helper/1",
            new Needs(0.15, 1, 0.5),
            "a furnished home on one floor",
            EnumSet.complementOf(EnumSet.of(Topic.FLOOR))),
    AMR(
            "amr/1",
            new Needs(0.45, 1, 1),
            "a warehouse with aisles and racks",
            EnumSet.of(Topic.VISIBLE, Topic.REMEMBERED, Topic.APPROACH)),
    DRONE("drone/1", new Needs(2.4, 2, 2), "a few streets of a town", EnumSet.of(Topic.REMEMBERED, Topic.FREE_RUN));

    /** What a job may be asked about while it runs. */
    private enum Topic {
        VISIBLE("where a thing in view is, measured from the camera"),
        REMEMBERED("where a thing you saw earlier is, measured from the camera"),
        WAY("which way to start out for a thing you saw earlier"),
        FREE_RUN("what distance the robot could move"),
        ROOMIEST("which direction has the most room"),
        APPROACH("how near something would get to the robot"),
        FLOOR("what lies on the floor close to the robot");

        private final String words;

        Topic(String words) {
            this.words = words;
        }
    }

    private final String id;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final Needs needs;

    private final String setting;
    private final String topics;

    Job(String id, Needs needs, String setting, Set<Topic> topics) {
        this.id = id;
        this.needs = needs;
        this.setting = setting;
        this.topics = topics.stream().map(topic -> topic.words).collect(joining("; "));
    }

    /** The job that a robot does. */
    public static Job of(Robot robot) {
        return Choices.pick("robot", robot.id(), List.of(values()), Job::name);
    }

    public Needs needs() {
        return needs;
    }

    /** The types that its questions want. */
    public List<AnswerType> answerTypes() {
        return switch (this) {
            case VACUUM, HELPER -> List.of(AnswerType.values());
            case AMR -> List.of(AnswerType.NUMBER, AnswerType.OFFSET, AnswerType.POSITIONS);
            case DRONE -> List.of(AnswerType.NUMBER, AnswerType.OFFSET);
        };
    }

    public String id() {
        return id;
    }

    /** The kind of place, in words. */
    public String setting() {
        return setting;
    }

    /** The kinds of question that come during the job, in words. */
    public String topics() {
        return topics;
    }

    public boolean hasEndQuestions() {
        return this != DRONE;
    }
}
