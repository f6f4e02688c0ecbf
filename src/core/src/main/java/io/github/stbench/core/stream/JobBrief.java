package io.github.stbench.core.stream;

import static java.util.stream.Collectors.joining;

import io.github.stbench.Sensor;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.robot.JobSpec;
import java.util.Set;

/** What an agent is told with its first task. */
public final class JobBrief {
    private JobBrief() {}

    /** Introduces the robot and its job. It is the same whatever the case asks, so it gives nothing away. */
    public static String opening(RobotRig rig, String assignment, Set<Sensor> sensors) {
        JobSpec job = rig.job();
        String senses = sensors.stream()
                .sorted()
                .map(sensor -> switch (sensor) {
                    case PICTURE -> "pictures from its camera";
                    case DEPTH -> "depth";
                    case DETECTIONS -> "detections of what is in view";
                })
                .collect(joining(" and "));
        return "You are the assistant on board a " + rig.robot().name() + ", at work in " + job.setting() + ". "
                + "Your task: " + assignment + " "
                + "While the robot works you get " + senses + ", with its own pose and status, all with timestamps.\n\n"
                + (job.topicsDuring().isEmpty()
                        ? ""
                        : "Now and then you will be asked: " + String.join("; ", job.topicsDuring()) + ". ")
                + (job.hasEndQuestions()
                        ? "After the job come structured questions about your surroundings and what happened there. "
                        : "")
                + "Use only what you have sensed so far. Where that is not enough, answer unknown: a wrong answer costs more.";
    }
}
