package io.github.stbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What the command's tests work on. */
final class Fixtures {
    static final Path DATASET = Path.of(System.getProperty("conformance.dir"), "official-layout");
    static final Path AGENTS = Path.of("src/test/resources/agents").toAbsolutePath();
    static final String GUESSER = AGENTS.resolve("guesser/agent.py") + ":Guesser";
    static final String CASE = "4d3ff510e1759a3c";

    private Fixtures() {}

    /** What a command printed, and how it ended. */
    record Exited(int code, String out, String err) {
        Exited with(int expected) {
            assertThat(code).as("%s%s", out, err).isEqualTo(expected);
            return this;
        }

        void isRefused(String why) {
            assertThat(with(ExitCode.REFUSED).err())
                    .startsWith("stbench")
                    .contains(why)
                    .hasLineCount(1);
        }
    }

    static void needs(String program) {
        assumeTrue(
                System.getenv("CI") != null
                        || (!ExternalPrograms.WINDOWS
                                && ExternalPrograms.find(program).isPresent()),
                "needs " + program + " on Unix");
    }

    /** Runs the command in this JVM. */
    static Exited stbench(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Stbench.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Exited(code, out.toString(), err.toString());
    }

    static Exited eval(Object system, Path out, Object... more) {
        return stbench(Stream.concat(Stream.of("eval", system, "--data", DATASET, "--out", out), Stream.of(more))
                .toArray());
    }

    /** A run's rows and aggregates, as written. */
    static String scores(Path run) {
        LocatedJson results = JsonFiles.document(run.resolve("results.json"));
        return Json.line(
                List.of(results.get("rows").node(), results.get("layouts").node()));
    }

    static final class Dice implements Agent {
        private static final Random RANDOM = new Random(1);

        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return question.answerType() == AnswerType.NUMBER ? Answer.number(RANDOM.nextDouble(5)) : Answer.unknown();
        }
    }

    /** Claims room everywhere. */
    static final class Reckless implements Agent {
        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return question.answerType() == AnswerType.NUMBER ? Answer.number(50) : Answer.unknown();
        }
    }
}
