package io.github.stbench.core.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.MalformedAnswerException;
import io.github.stbench.Question;
import io.github.stbench.Usage;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import java.util.Optional;
import java.util.function.Consumer;

record JavaAgentSession(Agent agent, boolean decodeAhead) implements AgentSession {

    @Override
    public void start(MessageToAgent.Start start) throws Exception {

        agent.start(start.rig().robot());
    }

    @Override
    public void task(MessageToAgent.NewTask task) throws Exception {
        agent.task(task.toTask());
    }

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        Frame frame = observe.frame().forAgent();
        if (decodeAhead) {
            frame.image();
        }
        return () -> agent.observe(frame);
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) {
        ask.questions().forEach(question -> replies.accept(reply(question)));
    }

    @Override
    public JsonNode finish() throws Exception {
        Usage usage = agent.finish();
        if (usage == null) {
            throw new ContractViolationException(agent.getClass(), "finish", "returned null; return Usage.none()");
        }
        return AgentSession.report(usage);
    }

    @Override
    public void close() {
        agent.close();
    }

    private AgentReply reply(CaseQuestion row) {
        Question question = row.toQuestion();
        long began = System.nanoTime();
        Answer answer;
        try {
            answer = agent.answer(question);
        } catch (MalformedAnswerException e) {
            return AgentReply.slipped(row.qid(), AnswerJson.Slip.MALFORMED, System.nanoTime() - began);
        } catch (Throwable thrown) {
            return AgentReply.failed(row.qid(), "ask error", thrown, System.nanoTime() - began);
        }
        long nanos = System.nanoTime() - began;
        if (answer == null) {
            return AgentReply.failed(
                    row.qid(), "not an object", violation("returned null; return Answer.unknown() to abstain"), nanos);
        }
        ObjectNode json = AnswerJson.write(answer);
        Optional<Throwable> fault = answer.fits(row.answerType())
                ? Optional.empty()
                : Optional.of(violation("returned an answer of type "
                        + json.get("type").asText() + ", but question.answerType() is " + row.answerType()));
        return new AgentReply(row.qid(), json, fault, nanos);
    }

    private ContractViolationException violation(String complaint) {
        return new ContractViolationException(agent.getClass(), "answer", complaint);
    }
}
