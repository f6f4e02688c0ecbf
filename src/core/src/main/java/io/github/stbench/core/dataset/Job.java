package io.github.stbench.core.dataset;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.Set;

/** The facts about each job that no dataset file holds. */
public enum Job {
    VACUUM(
            "vacuum/2",
            "a furnished home on one floor",
            EnumSet.of(Topic.REMEMBERED, Topic.FREE_RUN, Topic.ROOMIEST, Topic.FLOOR)),
    HELPER("helper/1", "a furnished home on one floor", EnumSet.complementOf(EnumSet.of(Topic.FLOOR))),
    AMR("amr/1", "a warehouse with aisles and racks", EnumSet.of(Topic.VISIBLE, Topic.REMEMBERED, Topic.APPROACH)),
    DRONE("drone/1", "a few streets of a town", EnumSet.of(Topic.REMEMBERED, Topic.FREE_RUN));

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
    private final String setting;
    private final String topics;

    Job(String id, String setting, Set<Topic> topics) {
        this.id = id;
        this.setting = setting;
        this.topics = topics.stream().map(topic -> topic.words).collect(joining("; "));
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
