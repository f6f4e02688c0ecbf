package io.github.stbench.core.stream;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseQuestion;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Ends the case at one question, and asks no other. */
public record OneQuestionOnly(String qid) implements StreamWrapper {
    @Override
    public Map<String, String> settings() {
        return Map.of("question", qid);
    }

    @Override
    public CaseStream wrap(CaseStream inner, long seed) {
        OptionValueParser.pick(
                "question in case " + inner.source().info().id() + " named", qid, inner.questions(), CaseQuestion::qid);
        List<MessageToAgent> all =
                inner.keepQuestions(question -> question.qid().equals(qid)).messages();
        long before = all.stream()
                .takeWhile(message -> !(message instanceof MessageToAgent.Ask))
                .count();
        return new CaseStream(
                inner.source(),
                inner.session(),
                Stream.concat(all.stream().limit(before + 1), Stream.of(new MessageToAgent.Finish()))
                        .toList());
    }
}
