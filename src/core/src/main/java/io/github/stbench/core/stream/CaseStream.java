package io.github.stbench.core.stream;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.QuestionRow;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything a system is sent for one case, in order. It looks like a whole job that starts at step 0 and task 0.
 *
 * @param session a random name for this playing of the case, which unlike its id gives nothing away
 */
public record CaseStream(Case source, String session, List<Message> messages) {
    /** Those that are asked, in the order of the case's file. */
    public List<QuestionRow> questions() {
        Set<String> asked = messagesOf(Message.Ask.class)
                .flatMap(ask -> ask.questions().stream())
                .map(QuestionRow::qid)
                .collect(toSet());
        return source.questions().stream()
                .filter(question -> asked.contains(question.qid()))
                .toList();
    }

    public List<SensorFrame> frames() {
        return messagesOf(Message.Observe.class).map(Message.Observe::frame).toList();
    }

    /** The same with each message of one kind changed. */
    public <M extends Message> CaseStream map(Class<M> kind, UnaryOperator<M> change) {
        return with(messages.stream()
                .map(message -> kind.isInstance(message) ? change.apply(kind.cast(message)) : message));
    }

    /** The same with each frame changed, first to last. */
    public CaseStream mapFrames(UnaryOperator<SensorFrame> change) {
        return map(Message.Observe.class, observe -> new Message.Observe(change.apply(observe.frame())));
    }

    /** The same with fewer questions. */
    public CaseStream keepQuestions(Predicate<QuestionRow> kept) {
        CaseStream thinned = map(
                Message.Ask.class,
                ask -> new Message.Ask(
                        ask.when(),
                        ask.k(),
                        ask.clock(),
                        ask.questions().stream().filter(kept).toList()));
        return with(thinned.messages.stream()
                .filter(message ->
                        !(message instanceof Message.Ask ask && ask.questions().isEmpty())));
    }

    private CaseStream with(Stream<Message> others) {
        return new CaseStream(source, session, others.toList());
    }

    private <M extends Message> Stream<M> messagesOf(Class<M> kind) {
        return messages.stream().filter(kind::isInstance).map(kind::cast);
    }
}
