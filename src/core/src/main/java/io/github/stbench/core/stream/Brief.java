package io.github.stbench.core.stream;

import io.github.stbench.core.Word;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.Job;
import io.github.stbench.core.dataset.Timeline;

/** How much an agent is told about its tasks. */
public enum Brief implements Word {
    /** The true assignment. */
    CORRECT,
    /** One fixed sentence, and no subgoals. */
    NEUTRAL;

    /** The first task also sets the scene. It is the same whatever the case asks, so it gives nothing away. */
    String compose(Case played, Timeline.Task task, Channel channel) {
        String assignment = this == CORRECT ? task.assignment() : "Go on with your ordinary work.";
        if (task.k0() != played.window().k0()) {
            return assignment;
        }
        return opening(played.rig().robot().name(), played.timeline().job(), assignment, channel);
    }

    /** The text of a first task. */
    public static String opening(String robot, Job job, String assignment, Channel channel) {
        String senses =
                channel == Channel.RGB_POSE ? "pictures from its camera" : "depth and detections of what is in view";
        return "You are the assistant on board a " + robot + ", at work in " + job.setting() + ". "
                + "Your task: " + assignment + " "
                + "While the robot works you get " + senses + ", with its own pose and status, all with timestamps.\n\n"
                + "Now and then you will be asked: " + job.topics() + ". "
                + (job.hasEndQuestions()
                        ? "After the job come structured questions about your surroundings and what happened there. "
                        : "")
                + "Use only what you have sensed so far. Where that is not enough, answer unknown: a wrong answer costs more.";
    }
}
