package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.eval;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Stored runs for the viewer and the comparison to show. */
final class Runs {
    static final String MARKUP = "</script><img src=x onerror=alert(1)> **bold** | [a](https://example.org) {{script}}";

    private Runs() {}

    /** Breaks over every question and ends the drone's cases, always with markup and a terminal escape in its words. */
    static final class Unruly implements Agent {
        private static final String WORDS = MARKUP + "\u001b[31m\u2028\ud800";

        @Override
        public void start(Robot robot) {
            if (robot.flies()) {
                throw new IllegalStateException(WORDS);
            }
        }

        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            throw new IllegalStateException(WORDS);
        }
    }

    /** A run that gives every gold. */
    static Path perfect(Path out) {
        Path script = out.resolveSibling("golds");
        eval("all_unknown", script).with(ExitCode.DONE);
        for (Path played : Disk.list(script.resolve("cases"))) {
            List<ObjectNode> answers =
                    JsonFiles.lines(DATASET.resolve("private/" + played.getFileName() + "/gold.jsonl")).stream()
                            .map(Gold::read)
                            .map(gold -> Json.object()
                                    .put("qid", gold.qid())
                                    .<ObjectNode>set("answer", AnswerJson.write(gold.answer())))
                            .toList();
            Disk.write(played.resolve("answers.jsonl"), Json.lines(answers));
        }
        eval("replay:" + script, out).with(ExitCode.DONE);
        return out;
    }

    static Path reckless(Path out) {
        eval(Fixtures.Reckless.class.getName(), out).with(ExitCode.DONE);
        return out;
    }

    /** A copy with only the files and keys that the Python tool writes. */
    static Path asUpstream(Path run, Path copy) throws IOException {
        Disk.copy(
                run,
                copy,
                file -> file.getFileName().toString().matches("(results|summary)\\.json|(answers|rows)\\.jsonl"));
        for (Path file : files(copy)) {
            if (file.toString().endsWith(".json")) {
                ObjectNode json = (ObjectNode) JsonFiles.document(file).node();
                json.remove(
                        List.of("format_version", "agent_code", "dataset", "shard", "latency", "faults", "times_ms"));
                json.path("cases").forEach(entry -> ((ObjectNode) entry).remove("faults"));
                Disk.write(file, Json.document(json));
            }
        }
        return copy;
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
