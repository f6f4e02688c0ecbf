package io.github.stbench.core.stream;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseQuestion;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything an agent is sent for one case, in order. It looks like a whole job that starts at frame 0 and task 0.
 *
 * @param session a random name for this playing of the case, which unlike its id gives nothing away
 */
public record CaseStream(Case source, String session, List<MessageToAgent> messages) {
    /** Those that are asked, in the order of the case's file. */
    public List<CaseQuestion> questions() {
        Set<String> asked = messagesOf(MessageToAgent.Ask.class)
                .flatMap(ask -> ask.questions().stream())
                .map(CaseQuestion::qid)
                .collect(toSet());
        return source.questions().stream()
                .filter(question -> asked.contains(question.qid()))
                .toList();
    }

    public List<StreamedFrame> frames() {
        return messagesOf(MessageToAgent.Observe.class)
                .map(MessageToAgent.Observe::frame)
                .toList();
    }

    /** The same with each message of one kind changed. */
    public <M extends MessageToAgent> CaseStream map(Class<M> kind, UnaryOperator<M> change) {
        return with(messages.stream()
                .map(message -> kind.isInstance(message) ? change.apply(kind.cast(message)) : message));
    }

    public CaseStream mapFrames(UnaryOperator<StreamedFrame> change) {
        return map(MessageToAgent.Observe.class, observe -> new MessageToAgent.Observe(change.apply(observe.frame())));
    }

    /** The same with fewer questions. */
    public CaseStream keepQuestions(Predicate<CaseQuestion> kept) {
        CaseStream thinned = map(MessageToAgent.Ask.class, ask -> {
            List<CaseQuestion> questions = ask.questions().stream().filter(kept).toList();
            return new MessageToAgent.Ask(ask.when(), ask.k(), ask.clock(), questions);
        });
        return with(thinned.messages.stream()
                .filter(message -> !(message instanceof MessageToAgent.Ask ask
                        && ask.questions().isEmpty())));
    }

    private CaseStream with(Stream<MessageToAgent> others) {
        return new CaseStream(source, session, others.toList());
    }

    private <M extends MessageToAgent> Stream<M> messagesOf(Class<M> kind) {
        return messages.stream().filter(kind::isInstance).map(kind::cast);
    }
}
