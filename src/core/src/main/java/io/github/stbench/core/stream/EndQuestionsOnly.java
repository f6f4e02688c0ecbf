package io.github.stbench.core.stream;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.QuestionTiming;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks nothing during the job. */
record EndQuestionsOnly() implements StreamWrapper {
    static final StreamOption OPTION = new StreamOption(
            "during", "on|off", "Whether questions come during the job too; on by default.", EndQuestionsOnly::parse);

    @Override
    public Map<String, String> settings() {
        return Map.of(OPTION.name(), "off");
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        return inner.keepQuestions(question -> question.when() == QuestionTiming.END);
    }

    private static Optional<StreamWrapper> parse(String typed) {
        String during = OptionValueParser.pick("during value", typed, List.of("on", "off"));
        return during.equals("off") ? Optional.of(new EndQuestionsOnly()) : Optional.empty();
    }
}
