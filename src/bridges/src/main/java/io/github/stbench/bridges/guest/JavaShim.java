package io.github.stbench.bridges.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.AgentFactory;
import io.github.stbench.AnswerType;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.Rig;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.stream.Sensor;
import io.github.stbench.core.stream.SensorFrame;
import io.github.stbench.core.stream.WireFrame;
import io.github.stbench.core.system.JavaSystem;
import io.github.stbench.core.system.Session;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.Systems;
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

/** Hosts a Java agent behind the JSON lines: the far end of what the harness does with a child process. */
public final class JavaShim {
    private static final Path WIRE = Path.of("request");
    private static final int HOOK_SECONDS = 10;

    private final JavaSystem system;
    private Optional<Hosted> hosted = Optional.empty();

    private record Hosted(AgentFactory factory, Session session, Rig rig, Path workdir) {}

    private JavaShim(JavaSystem system) {
        this.system = system;
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream replies = new PrintStream(System.out, true, UTF_8);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());

        Fields properties = JsonFiles.document(Path.of(arguments[1]));
        properties
                .keys()
                .forEach(name -> System.setProperty(name, properties.get(name).text()));
        SystemSpec spec = SystemSpec.local(arguments[0], List.of(arguments).subList(2, arguments.length));
        JavaShim shim = new JavaShim(new JavaSystem(
                Systems.javaClass(spec, JavaShim.class.getClassLoader()).orElseThrow()));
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

    private ObjectNode replyTo(Fields request) {
        try {
            return handle(request);
        } catch (Throwable thrown) {
            return Json.object().put("error", Text.describe(thrown)).put("traceback", Text.stackTrace(thrown));
        }
    }

    private ObjectNode handle(Fields request) throws Exception {
        ObjectNode ok = Json.object().put("ok", true);
        switch (request.get("op").oneOf("start", "task", "observe", "ask", "finish", "close")) {
            case "start" -> start(request);
            case "task" ->
                session()
                        .task(new Message.NewTask(
                                request.get("index").integer(),
                                clock(request),
                                request.get("gap_s").number(),
                                request.get("brief").text()));
            case "observe" ->
                session()
                        .stage(new Message.Observe(
                                frame(request.get("steps").list().get(0))))
                        .run();
            case "ask" -> ask(request, ok.putArray("answers"));
            case "close" -> close();
            default -> ok.set("usage", session().finish());
        }
        return ok;
    }

    private void start(Fields request) throws Exception {
        Path workdir = Path.of(request.get("workdir").text());
        Rig rig = Rig.read(workdir.resolve("public/robot.json"), workdir.resolve("public/camera.json"));
        AgentFactory factory = system.factory();
        hosted = Optional.of(new Hosted(factory, system.sessionOf(factory), rig, workdir));
        session().start(new Message.Start(request.get("session").text(), rig, Sensor.PICTURE_ONLY));
    }

    private SensorFrame frame(Fields sent) {
        Hosted agent = hosted.orElseThrow();
        return sent.bind(WireFrame.class).received(agent.workdir(), agent.rig().lens());
    }

    /** A question that the agent broke on goes unanswered, and the reason goes to its log. */
    private void ask(Fields request, ArrayNode answers) throws Exception {
        When when = request.get("when").oneOf(When.class);
        int k = request.get("now").get("k").integer();
        List<QuestionRow> questions = request.get("questions").list().stream()
                .map(asked -> new QuestionRow(
                        asked.get("qid").text(),
                        when,
                        k,
                        asked.get("text").text(),
                        asked.get("answer_type").oneOf(List.of(AnswerType.values()), AnswerJson::word),
                        Set.of()))
                .toList();
        session().ask(new Message.Ask(when, k, clock(request.get("now")), questions), reply -> {
            reply.fault().ifPresent(fault -> System.err.println(Text.stackTrace(fault)));
            if (reply.failureReason().isEmpty()) {
                answers.addObject().put("qid", reply.qid()).set("answer", reply.answer());
            }
        });
    }

    private void close() throws Exception {
        Optional<Hosted> closing = hosted;
        hosted = Optional.empty();
        if (closing.isPresent()) {
            closing.get().session().close();
            closing.get().factory().close();
        }
    }

    private Session session() {
        return hosted.orElseThrow().session();
    }

    private static LocalDateTime clock(Fields holder) {
        return LocalDateTime.parse(holder.get("clock").text());
    }
}
