package io.github.stbench.llm.scripted;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A memory that was written from the description of the interface alone. */
public final class Diary {
    public static final String GUIDE = "Ask the diary where it ends.";

    private Diary() {}

    public static ModelOptions options(Path folder, String baseUrl, boolean carry, Integer compactAt)
            throws IOException {
        assumeTrue(
                System.getenv("CI") != null || ExternalPrograms.find("python3").isPresent(), "needs python3");
        Path program = folder.resolve("diary/diary.py").toAbsolutePath();
        try (InputStream source = Diary.class.getResourceAsStream("/diary.py")) {
            Disk.write(program, source.readAllBytes());
        }
        Disk.write(program.resolveSibling("guide.md"), "\uFEFF" + GUIDE + "\r\n");
        Path spec = program.resolveSibling("memory.json");
        Disk.write(
                spec,
                Json.document(Map.of(
                        "name",
                        "diary",
                        "prompt",
                        "guide.md",
                        "carry",
                        carry,
                        "serve",
                        List.of("python3", program.toString(), "serve", "{store}"),
                        "sense",
                        List.of("python3", program.toString(), "sense", "{store}"))));
        return new ModelOptions(null, false, baseUrl, null, spec.toString(), compactAt);
    }

    /** A diligent model that asks the diary after each frame. */
    public static Function<Request, Move> consulted() {
        Diligent diligent = new Diligent(Plays.ANSWERS);
        Deque<Move> putOff = new ArrayDeque<>();
        return request -> {
            if (putOff.isEmpty() && request.latest().contains("] base at (")) {
                putOff.add(diligent.apply(request));
                return new Move.Call("diary", "latest", "{}");
            }
            return putOff.isEmpty() ? diligent.apply(request) : putOff.remove();
        };
    }
}
