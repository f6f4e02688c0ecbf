package io.github.stbench.cli;

import static io.github.stbench.cli.Action.refuseIf;

import io.github.stbench.core.Choices;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.stream.Brief;
import io.github.stbench.core.stream.Channel;
import io.github.stbench.core.stream.StreamOptions;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what a system is sent. */
final class StreamLevers {

    @Option(
            names = "--during",
            paramLabel = "on|off",
            description = "Whether questions come during the job too; on by default.")
    private String during = "on";

    @Option(
            names = "--brief",
            paramLabel = "KIND",
            description = "correct, the default, or neutral: no assignment and no subgoals.")
    private String brief = Brief.CORRECT.word();

    @Option(
            names = "--channel",
            paramLabel = "KIND",
            description = "rgb_pose, the default, or detections: depth and a perfect detector.")
    private String channel = Channel.RGB_POSE.word();

    /** Refuses what the system cannot be sent. */
    CaseOptions caseOptions(SystemUnderTest system, int repeats, MessageOptions messages) {
        StreamOptions stream = stream();
        refuseIf(
                messages.textOnly() && stream.channel() != Channel.RGB_POSE,
                "the channel detections has no pictures; leave --text-only out");
        refuseIf(!system.takes(stream.channel()), system.name() + " gets pictures; leave --channel out");
        return new CaseOptions(stream, repeats, messages.timeouts());
    }

    private StreamOptions stream() {
        refuseIf(
                brief.equals("swapped"),
                "--brief swapped would contradict every job's subgoals; use correct or neutral");
        return new StreamOptions(
                Choices.pick("channel", channel, Channel.class),
                Choices.pick("brief", brief, Brief.class),
                Choices.pick("--during value", during, List.of("on", "off"), word -> word)
                        .equals("on"));
    }
}
