package io.github.stbench.core.stream;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hides what the robot is doing: every assignment is one fixed sentence, and frames have no subgoal. */
record AssignmentHidingStreamWrapper() implements StreamWrapper {
    static final StreamOption OPTION = new StreamOption(
            "brief",
            "KIND",
            "correct, the default, or neutral: no assignment and no subgoals.",
            AssignmentHidingStreamWrapper::parse);

    @Override
    public Map<String, String> settings() {
        return Map.of(OPTION.name(), "neutral");
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        return inner.map(MessageToAgent.NewTask.class, task -> task.withBrief("Go on with your ordinary work."))
                .mapFrames(StreamedFrame::withoutSubgoal);
    }

    private static Optional<StreamWrapper> parse(String typed) {
        // The Python tool also has this kind of brief.
        if (typed.equals("swapped")) {
            throw new BadInputException(
                    "the brief swapped would contradict every job's subgoals; use correct or neutral");
        }
        String brief = OptionValueParser.pick("brief", typed, List.of("correct", "neutral"));
        return brief.equals("neutral") ? Optional.of(new AssignmentHidingStreamWrapper()) : Optional.empty();
    }
}
