package io.github.stbench.core.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.MalformedAnswerException;
import io.github.stbench.Question;
import io.github.stbench.Usage;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.Message;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns messages into calls on an {@link Agent}. */
record JavaSession(Agent agent, boolean decodeAhead) implements Session {

    @Override
    public void start(Message.Start start) throws Exception {

        agent.start(start.rig().robot());
    }

    @Override
    public void task(Message.NewTask task) throws Exception {
        agent.task(task.toTask());
    }

    @Override
    public Delivery stage(Message.Observe observe) {
        Frame frame = observe.frame().forAgent();
        if (decodeAhead) {
            frame.image();
        }
        return () -> agent.observe(frame);
    }

    @Override
    public void ask(Message.Ask ask, Consumer<Reply> replies) {
        ask.questions().forEach(question -> replies.accept(reply(question)));
    }

    @Override
    public JsonNode finish() throws Exception {
        Usage usage = agent.finish();
        if (usage == null) {
            throw new ContractViolation(agent.getClass(), "finish", "returned null; return Usage.none()");
        }
        return Session.report(usage);
    }

    @Override
    public void close() {
        agent.close();
    }

    private Reply reply(QuestionRow row) {
        Question question = row.toQuestion();
        long began = System.nanoTime();
        Answer answer;
        try {
            answer = agent.answer(question);
        } catch (MalformedAnswerException e) {
            return Reply.slipped(row.qid(), AnswerJson.Slip.MALFORMED, System.nanoTime() - began);
        } catch (Throwable thrown) {
            return Reply.failed(row.qid(), "ask error", thrown, System.nanoTime() - began);
        }
        long nanos = System.nanoTime() - began;
        if (answer == null) {
            return Reply.failed(
                    row.qid(), "not an object", violation("returned null; return Answer.unknown() to abstain"), nanos);
        }
        ObjectNode json = AnswerJson.write(answer);
        Optional<Throwable> fault = answer.fits(row.answerType())
                ? Optional.empty()
                : Optional.of(violation("returned an answer of type "
                        + json.get("type").asText() + ", but question.answerType() is " + row.answerType()));
        return new Reply(row.qid(), json, fault, nanos);
    }

    private ContractViolation violation(String complaint) {
        return new ContractViolation(agent.getClass(), "answer", complaint);
    }
}
