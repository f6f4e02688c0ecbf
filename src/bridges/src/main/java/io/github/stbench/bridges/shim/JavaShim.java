package io.github.stbench.bridges.shim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.AgentFactory;
import io.github.stbench.AnswerType;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.SensorChoice;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.core.stream.WireFrame;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The main class of a Java agent's child process: it turns the JSON lines into calls. */
public final class JavaShim {
    private static final Path WIRE = Path.of("request");
    private static final int HOOK_SECONDS = 10;

    private final InProcessAgent agent;
    private QuestionTiming lastAsked = QuestionTiming.DURING;
    private Optional<Hosted> hosted = Optional.empty();

    private record Hosted(AgentFactory factory, AgentSession session, RobotRig rig, Path workdir) {}

    private JavaShim(InProcessAgent agent) {
        this.agent = agent;
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream replies = new PrintStream(System.out, true, UTF_8);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());

        LocatedJson properties = JsonFiles.document(Path.of(arguments[1]));
        properties
                .keys()
                .forEach(name -> System.setProperty(name, properties.get(name).text()));
        AgentSpec spec = AgentSpec.local(arguments[0], List.of(arguments).subList(2, arguments.length));
        JavaShim shim = new JavaShim(new InProcessAgent(
                AgentResolver.javaClass(spec, JavaShim.class.getClassLoader()).orElseThrow()));
        try {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                replies.println(Json.line(shim.replyTo(JsonFiles.parse(line.getBytes(UTF_8), WIRE))));
            }
            shim.close();
        } finally {
            // Runs the agent's shutdown hooks, whatever threads it has left running, but does not outlast one that
            // hangs.
            CompletableFuture.delayedExecutor(HOOK_SECONDS, TimeUnit.SECONDS, Runnable::run)
                    .execute(() -> Runtime.getRuntime().halt(1));
            System.exit(0);
        }
    }

    private ObjectNode replyTo(LocatedJson request) {
        try {
            return handle(request);
        } catch (Throwable thrown) {
            return Json.object().put("error", Text.describe(thrown)).put("traceback", Text.stackTrace(thrown));
        }
    }

    private ObjectNode handle(LocatedJson request) throws Exception {
        ObjectNode ok = Json.object().put("ok", true);
        switch (request.get("op").oneOf("start", "task", "observe", "ask", "draw", "finish", "close")) {
            case "start" -> {
                start(request);
                ok.put("draws", true);
            }
            case "task" ->
                session()
                        .task(new MessageToAgent.NewTask(
                                request.get("index").integer(),
                                clock(request),
                                request.get("gap_s").number(),
                                request.get("brief").text()));
            case "observe" ->
                session()
                        .stage(new MessageToAgent.Observe(
                                frame(request.get("steps").list().get(0))))
                        .run();
            case "ask" -> ask(request, ok.putArray("answers"));
            case "draw" -> ok.setAll(Json.objectOf(session().draw(question(request.get("question"), lastAsked, 0))));
            case "close" -> close();
            default -> ok.set("usage", session().finish());
        }
        return ok;
    }

    private void start(LocatedJson request) throws Exception {
        Path workdir = Path.of(request.get("workdir").text());
        RobotRig rig = RobotRig.read(workdir.resolve("public/robot.json"), workdir.resolve("public/camera.json"));
        LocatedJson opts = request.get("opts");
        InProcessAgent given = agent.with(new AgentParams(opts.keys().stream()
                .collect(toMap(key -> key, key -> opts.get(key).text()))));
        AgentFactory factory = given.factory();
        hosted = Optional.of(new Hosted(factory, given.sessionOf(factory), rig, workdir));
        session().start(new MessageToAgent.Start(request.get("session").text(), rig, SensorChoice.PICTURE_ONLY));
    }

    private StreamedFrame frame(LocatedJson sent) {
        Hosted open = hosted.orElseThrow();
        return sent.bind(WireFrame.class).received(open.workdir(), open.rig().lens());
    }

    /** A question that the agent broke on goes unanswered, and the reason goes to its log. */
    private void ask(LocatedJson request, ArrayNode answers) throws Exception {
        QuestionTiming when = request.get("when").oneOf(QuestionTiming.class);
        int k = request.get("now").get("k").integer();
        List<CaseQuestion> questions = request.get("questions").list().stream()
                .map(asked -> question(asked, when, k))
                .toList();
        lastAsked = when;
        session().ask(new MessageToAgent.Ask(when, k, clock(request.get("now")), questions), reply -> {
            reply.fault().ifPresent(fault -> System.err.println(Text.stackTrace(fault)));
            if (reply.failureReason().isEmpty()) {
                answers.addObject().put("qid", reply.qid()).set("answer", reply.answer());
            }
        });
    }

    private static CaseQuestion question(LocatedJson asked, QuestionTiming when, int k) {
        return new CaseQuestion(
                asked.get("qid").text(),
                when,
                k,
                asked.get("text").text(),
                asked.get("answer_type").oneOf(List.of(AnswerType.values()), AnswerJson::word),
                Set.of());
    }

    private void close() throws Exception {
        Optional<Hosted> closing = hosted;
        hosted = Optional.empty();
        if (closing.isPresent()) {
            closing.get().session().close();
            closing.get().factory().close();
        }
    }

    private AgentSession session() {
        return hosted.orElseThrow().session();
    }

    private static LocalDateTime clock(LocatedJson holder) {
        return LocalDateTime.parse(holder.get("clock").text());
    }
}
