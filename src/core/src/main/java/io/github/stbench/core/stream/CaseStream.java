package io.github.stbench.core.stream;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.When;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Everything a system is sent for one case, in order. It looks like a whole job that starts at step 0 and task 0.
 *
 * @param session a random name for this playing of the case, which unlike its id gives nothing away
 * @param questions those that are asked, in the order of the case's file
 */
public record CaseStream(Case source, String session, List<QuestionRow> questions, List<Message> messages) {

    /**
     * Lays the stream out.
     *
     * @throws BadInputException if an image is missing, or no question is left to ask
     */
    public static CaseStream of(Case source, StreamOptions options) {
        List<QuestionRow> questions = source.questions().stream()
                .filter(question -> options.during() || question.when() == When.END)
                .filter(question -> question.needs().stream().allMatch(options.channel()::provides))
                .toList();
        if (questions.isEmpty()) {
            throw new BadInputException("case " + source.info().id() + " has no question to ask with these options");
        }
        String session = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        List<Message> messages = new StreamComposer(source, options, questions).compose(session);
        stepsAmong(messages).forEach(Step::requireFile);
        return new CaseStream(source, session, questions, messages);
    }

    /** The frames as they are delivered, for a reader that has their images from elsewhere or needs none. */
    public static List<Step> steps(Case source, Channel channel) {
        StreamOptions options = new StreamOptions(channel, Brief.CORRECT, true);
        return stepsAmong(new StreamComposer(source, options, List.of()).compose(""));
    }

    private static List<Step> stepsAmong(List<Message> messages) {
        return messages.stream()
                .filter(Message.Observe.class::isInstance)
                .map(message -> ((Message.Observe) message).step())
                .toList();
    }
}
