package io.github.stbench.llm.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.JournalFiles;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolReply;
import io.github.stbench.llm.mcp.ToolServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A memory for the length of one case: its store, its sensor feed and its server. It is never sent a question. */
public final class CaseMemory implements AutoCloseable {
    private static final ToolReply FAILED = ToolReply.error("the memory has failed; stop here");

    private final MemorySpec spec;
    private final RobotRig rig;
    private final JournalRecorder recorder;
    private final TempFolder scratch = TempFolder.create();
    private final List<MemoryProcess> processes = new CopyOnWriteArrayList<>();
    private @Nullable MemoryProcess feed;
    private ToolServer server;
    private volatile @Nullable Path keptAt;
    private volatile @Nullable ModelFailureException failure;
    private boolean closed;

    private CaseMemory(MemorySpec spec, RobotRig rig, JournalRecorder recorder) {
        this.spec = spec;
        this.rig = rig;
        this.recorder = recorder;
        this.server = new ToolServer(spec.name(), List.of(), Optional.empty());
    }

    /** Starts the feed, and then the server, of an agent that has a memory. */
    public static Optional<CaseMemory> open(
            Optional<MemorySpec> spec, String model, RobotRig rig, JournalRecorder recorder)
            throws ModelFailureException, InterruptedException {
        if (spec.isEmpty()) {
            return Optional.empty();
        }
        CaseMemory memory = new CaseMemory(spec.get(), rig, recorder);
        try {
            memory.start(model);
            return Optional.of(memory);
        } catch (ModelFailureException | InterruptedException | RuntimeException e) {
            memory.close();
            throw e;
        }
    }

    private void start(String model) throws ModelFailureException, InterruptedException {
        if (spec.sense() != null) {
            feed = launch("sensor feed", spec.sense(), model);
            sense("start", withCamera().set("robot", rig.json()));
        }
        MemoryServerClient client = new MemoryServerClient(launch("server", spec.serve(), model));
        Optional<String> instructions = client.initialise();
        server = new ToolServer(
                spec.name(),
                client.listTools().stream().map(tool -> relayed(tool, client)).toList(),
                instructions);
    }

    public MemorySpec spec() {
        return spec;
    }

    /** Its tools, under its own name. */
    public ToolServer server() {
        return server;
    }

    /** For a model that has no pull to carry its records: they get a tool. */
    public List<Tool> toolsWithoutPulls() {
        Tool recording = new Tool(
                "record",
                "Takes your record of this frame, which the guide would have you pass as the memory of next_frame.",
                "{\"type\": \"object\", \"properties\": {}, \"additionalProperties\": true}",
                arguments -> {
                    try {
                        return ToolReply.of(record(arguments));
                    } catch (ModelFailureException e) {
                        return FAILED;
                    }
                });
        return spec.carry()
                ? Stream.concat(server.tools().stream(), Stream.of(recording)).toList()
                : server.tools();
    }

    /** Feeds it a task or a frame. Call it only as the model gets that. */
    public void feed(MessageToAgent message) throws ModelFailureException, InterruptedException {
        if (message instanceof MessageToAgent.Observe observe) {
            observe(observe);
        } else if (message instanceof MessageToAgent.NewTask task) {
            sense("task", task.toJson().without("op"));
        }
    }

    /** The picture's file lasts for the exchange. */
    private void observe(MessageToAgent.Observe observe) throws ModelFailureException, InterruptedException {
        Path picture = scratch.path().resolve("frame.jpg");
        ObjectNode step = (ObjectNode) observe.toJson().at("/steps/0");
        step.put("rgb", picture.toString()).withObjectProperty("pose").remove("rot");
        step.withObjectProperty("camera").retain("pos", "rot", "pitch_deg");
        ObjectNode message = withCamera();
        message.putArray("steps").add(step);
        Disk.write(picture, observe.frame().jpeg());
        sense("observe", message);
        Disk.delete(picture);
    }

    /** Passes on the model's record of its last frame, and gives the reply as the model reads it. */
    public String record(JsonNode record) throws ModelFailureException, InterruptedException {
        return spec.name() + ": " + sense("record", record);
    }

    /** Throws if its server has broken under a call of the model's. */
    public void requireWorking() throws ModelFailureException {
        ModelFailureException known = failure;
        if (known != null) {
            throw known;
        }
    }

    public long storeBytes() {
        return Disk.bytesIn(store());
    }

    /** Where the store is copied on closing. */
    public void keepIn(Path caseFolder) {
        keptAt = new JournalFiles(caseFolder).store(spec.name());
    }

    /** Any thread may call it, more than once. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        processes.forEach(MemoryProcess::close);
        Path copy = keptAt;
        if (copy != null && Files.isDirectory(store())) {
            Disk.copy(store(), copy, file -> !file.startsWith(store().resolve("cache")));
        }
        scratch.delete();
    }

    private Path store() {
        return scratch.path().resolve("state").resolve(spec.name());
    }

    private MemoryProcess launch(String role, List<String> command, String model) throws ModelFailureException {
        store().toFile().getParentFile().mkdirs();
        MemoryProcess process = new MemoryProcess(role, MemorySpec.filled(command, store(), model));
        processes.add(process);
        return process;
    }

    private ObjectNode withCamera() {
        return Json.object().set("camera", Json.objectOf(rig.calibration()));
    }

    private JsonNode sense(String kind, JsonNode body) throws ModelFailureException, InterruptedException {
        requireWorking();
        try {
            return feed == null
                    ? Json.object()
                    : feed.exchange(child -> child.exchange(Json.object().set(kind, body)));
        } catch (ModelFailureException e) {
            noteFailure(kind, e);
            throw e;
        }
    }

    private Tool relayed(JsonNode listed, MemoryServerClient client) {
        String name = listed.path("name").asText();
        String schema = listed.path("inputSchema").isObject()
                ? listed.get("inputSchema").toString()
                : "{\"type\": \"object\"}";
        return new Tool(name, listed.path("description").asText(), schema, arguments -> {
            try {
                ToolReply reply = client.call(name, arguments);
                recorder.note(
                        "memory_call",
                        Json.object()
                                .put("server", spec.name())
                                .put("tool", name)
                                .putPOJO("reply", reply.noted())
                                .set("arguments", arguments));
                return reply;
            } catch (ModelFailureException e) {
                noteFailure(name, e);
                return FAILED;
            }
        });
    }

    private void noteFailure(String at, ModelFailureException cause) {
        recorder.note("memory_failed", Json.object().put("message", at).put("detail", cause.detail()));
        failure = cause;
    }
}
