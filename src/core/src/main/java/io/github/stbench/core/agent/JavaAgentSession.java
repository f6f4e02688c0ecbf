package io.github.stbench.core.agent;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.MalformedAnswerException;
import io.github.stbench.Question;
import io.github.stbench.Sensor;
import io.github.stbench.Usage;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.drawing.DrawingRecorder;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class JavaAgentSession implements AgentSession {
    private final Agent agent;
    private final boolean decodeAhead;
    private @Nullable DepthSensor depthSensor;

    JavaAgentSession(Agent agent, boolean decodeAhead) {
        this.agent = agent;
        this.decodeAhead = decodeAhead;
    }

    @Override
    public void start(MessageToAgent.Start start) throws Exception {

        depthSensor = start.rig().spec().depth();
        agent.start(start.rig().robot());
    }

    @Override
    public void task(MessageToAgent.NewTask task) throws Exception {
        agent.task(task.toTask());
    }

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        Frame frame = observe.frame().forAgent(requireNonNull(depthSensor));
        if (decodeAhead && frame.has(Sensor.PICTURE)) {
            frame.image();
        }
        if (decodeAhead && frame.has(Sensor.DEPTH)) {
            frame.depth().at(0, 0);
        }
        return () -> agent.observe(frame);
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) {
        ask.questions().forEach(question -> replies.accept(reply(question)));
    }

    @Override
    public AgentDrawing draw(CaseQuestion question) {
        return DrawingRecorder.record(drawing -> agent.draw(question.toQuestion(), drawing));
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
