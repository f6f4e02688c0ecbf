package io.github.stbench.bridges.process;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.drawing.DrawingReader;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

public final class ProcessSession implements AgentSession {
    private final AgentWorkspace workspace;
    private final ProcessLaunchSpec launch;
    private final JsonLinesProcess child;
    private final Optional<Path> savedFiles;
    private final AgentParams params;
    private boolean draws;
    private volatile String remarks = "";
    private boolean cleanedUp;

    /**
     * @param savedFiles where what it writes to its current folder goes after the case. Empty for a user's own program;
     *     present for an agent under a shim of ours, which closes it on request.
     */
    public ProcessSession(StartedProcess process, Optional<Path> savedFiles, AgentParams params) {
        this.params = params;
        this.workspace = process.workspace();
        this.launch = process.launch();
        this.child = process.child();
        this.savedFiles = savedFiles;
    }

    @Override
    public void start(MessageToAgent.Start start) throws Exception {
        ObjectNode request = start.toJson().put("workdir", launch.workdir()).put("state_dir", launch.stateDir());
        params.values().forEach(request.withObjectProperty("opts")::put);
        draws = send(request).path("draws").booleanValue();
    }

    @Override
    public void task(MessageToAgent.NewTask task) throws Exception {
        send(task.toJson());
    }

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        workspace.show(observe.frame());
        ObjectNode request = observe.toJson();
        return () -> send(request);
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) throws AgentProcessException {
        long began = System.nanoTime();
        JsonNode reply = child.exchange(ask.toJson());
        long nanosEach = (System.nanoTime() - began) / ask.questions().size();
        Optional<AgentProcessException> bad =
                complaint(reply, reply.path("answers").isArray(), "an \"answers\" list");
        for (CaseQuestion question : ask.questions()) {
            replies.accept(bad.map(error -> AgentReply.failed(question.qid(), "ask error", error, nanosEach))
                    .orElseGet(() -> pick(question, reply.get("answers"), nanosEach)));
        }
    }

    /** Only a program that has said that it draws gets the request. */
    @Override
    public AgentDrawing draw(CaseQuestion question) throws AgentProcessException {
        return draws
                ? DrawingReader.read(child.exchange(
                        Json.object().put("op", "draw").set("question", MessageToAgent.Ask.toJson(question))))
                : AgentDrawing.BLANK;
    }

    @Override
    public JsonNode finish() throws Exception {
        JsonNode reply = send(new MessageToAgent.Finish().toJson());
        require(reply, reply.path("usage").isObject(), "a \"usage\" object; {} will do");
        return reply.get("usage");
    }

    @Override
    public void close() {
        if (savedFiles.isPresent()) {
            closeAgent();
        }
        if (!child.close()) {
            remark("killed, " + JsonLinesProcess.CLOSING.toSeconds() + " s after the end of its input");
        }
        cleanUp();
    }

    @Override
    public Duration closingTime() {
        return JsonLinesProcess.CLOSING.plusMinutes(1);
    }

    @Override
    public void abort(Throwable cause) {
        child.abort();
        child.explain(cause);
        cleanUp();
    }

    @Override
    public long stateBytes() {
        return workspace.stateBytes();
    }

    @Override
    public String printed() {
        return child.printed() + remarks;
    }

    /** As a call like any other, so that an agent has its time-out in which to save what it holds. */
    private void closeAgent() {
        try {
            if (child.isAlive()) {
                send(Json.object().put("op", "close"));
            }
        } catch (AgentProcessException failure) {
            remark("close failed: " + Text.stackTrace(failure));
        }
    }

    /** May be called by closing and aborting at once. */
    private synchronized void cleanUp() {
        if (cleanedUp) {
            return;
        }
        cleanedUp = true;
        try {
            savedFiles
                    .filter(workspace.current()::saveTo)
                    .ifPresent(folder -> remark("what the agent wrote to its current folder is in the run's "
                            + folder.subpath(folder.getNameCount() - 2, folder.getNameCount())));
        } catch (BadInputException | UncheckedIOException lost) {
            remark("what the agent wrote to its current folder could not be saved: " + lost.getMessage());
        } finally {
            workspace.delete();
        }
    }

    private synchronized void remark(String text) {
        remarks += "stbench: " + text + "\n";
    }

    private JsonNode send(JsonNode request) throws AgentProcessException {
        JsonNode reply = child.exchange(request);
        require(reply, reply.path("ok").booleanValue(), "\"ok\": true");
        return reply;
    }

    private static void require(JsonNode reply, boolean holds, String expected) throws AgentProcessException {
        Optional<AgentProcessException> complaint = complaint(reply, holds, expected);
        if (complaint.isPresent()) {
            throw complaint.get();
        }
    }

    private static Optional<AgentProcessException> complaint(JsonNode reply, boolean holds, String expected) {
        if (!reply.has("error")) {
            return holds
                    ? Optional.empty()
                    : Optional.of(AgentProcessException.badReply("the reply lacks " + expected));
        }
        JsonNode error = reply.get("error");
        AgentProcessException thrown = AgentProcessException.badReply(
                Text.oneLine(error.isTextual() ? error.asText() : error.toString(), 1000));
        if (reply.path("traceback").isTextual()) {
            thrown.addSuppressed(new TextOnlyFault("\n" + reply.get("traceback").asText()));
        }
        return Optional.of(thrown);
    }

    private static AgentReply pick(CaseQuestion question, JsonNode answers, long nanos) {
        String qid = question.qid();
        List<JsonNode> entries = Json.values(answers)
                .filter(entry -> qid.equals(entry.path("qid").textValue()))
                .toList();
        if (entries.size() == 1
                && entries.get(0).has("error")
                && !entries.get(0).has("answer")) {
            return AgentReply.failed(
                    qid,
                    "ask error",
                    complaint(entries.get(0), false, "an answer").orElseThrow(),
                    nanos);
        }
        if (entries.size() != 1 || !entries.get(0).path("answer").isObject()) {
            String reason = entries.isEmpty() ? "missing" : entries.size() > 1 ? "answered twice" : "not an object";
            return AgentReply.failed(qid, reason, AgentProcessException.badReply("no usable answer: " + reason), nanos);
        }
        JsonNode answer = entries.get(0).get("answer");
        boolean fits = AnswerJson.read(answer)
                .filter(read -> read.fits(question.answerType()))
                .isPresent();
        Optional<Throwable> fault = fits
                ? Optional.empty()
                : Optional.of(AgentProcessException.badReply(Text.oneLine(answer.toString(), 120)
                        + " is not a well-formed answer of type " + AnswerJson.word(question.answerType())));
        return new AgentReply(qid, answer, fault, nanos);
    }
}
