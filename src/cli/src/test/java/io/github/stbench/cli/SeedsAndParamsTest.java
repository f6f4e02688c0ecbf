package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.scores;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Params;
import io.github.stbench.Question;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeedsAndParamsTest {
    private static final String TUNED = Tuned.class.getName();

    @TempDir
    Path temp;

    static final class Tuned implements Agent {
        private final double metres;

        Tuned(Params params) {
            metres = params.number("metres", 1);
        }

        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return question.answerType() == AnswerType.NUMBER ? Answer.number(metres) : Answer.unknown();
        }
    }

    @Test
    void severalValuesMakeOnePairedTableAndEachRunIsThatOfItsValue() {
        String table = eval(TUNED, temp.resolve("sweep"), "--param", "metres=1, 50")
                .with(ExitCode.DONE)
                .out();
        eval(Fixtures.Reckless.class.getName(), temp.resolve("fifty")).with(ExitCode.DONE);

        assertThat(table)
                .containsPattern("A: \\S+Tuned, metres=1 .*base")
                .containsPattern("B: \\S+Tuned, metres=50 .*\\| -\\d\\.\\d+ \\[");
        assertThat(scores(temp.resolve("sweep/metres-50"))).isEqualTo(scores(temp.resolve("fifty")));
        eval(TUNED, temp.resolve("sweep/metres-50"), "--param", "metres=2").isRefused("param.metres differs");
    }

    @Test
    void aParamThatCannotTakeEffectFails() {
        assertThat(eval(TUNED, temp, "--param", "meters=2")
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("did not read the param meters (did you mean metres?)");
        eval(Fixtures.Reckless.class.getName(), temp, "--param", "metres=2")
                .isRefused("no constructor that takes Params");
        eval("all_unknown", temp, "--param", "metres=2").isRefused("for your own agents");
        eval(TUNED, temp, "--param", "metres").isRefused("KEY=VALUE");
        stbench("latency", TUNED, "--param", "metres=1,2").isRefused("which is for eval");
    }

    @Test
    void severalSeedsMakeOneRunWithTheShiftsOfAll() {
        List<RunResults> runs = Stream.of("1", "2", "2, 1")
                .map(seed -> {
                    stbench("eval", TUNED, "--seed", seed, "--select", "robot=amr", "--out", temp.resolve(seed))
                            .with(ExitCode.DONE);
                    return StoredRun.open(temp.resolve(seed)).results();
                })
                .toList();
        RunResults pooled = runs.get(2);

        assertThat(pooled.rows())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(runs.get(0).rows().stream(), runs.get(1).rows().stream())
                                .toList());
        assertThat(pooled.layouts().get("warehouse_gen").scripts()).isEqualTo(6);
        assertThat(pooled.dataText()).contains("smoke, seeds 1,2");
        assertThat(temp.resolve("2, 1/view.files/frames")).isNotEmptyDirectory();
        stbench("gate", temp.resolve("2, 1"), "--baseline", temp.resolve("baseline"), "--update")
                .with(ExitCode.DONE);
        stbench("gate", temp.resolve("2, 1"), "--baseline", temp.resolve("baseline"))
                .with(ExitCode.DONE);
        assertThat(stbench("gate", temp.resolve("1"), "--baseline", temp.resolve("baseline"))
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("the questions differ");
        stbench("eval", TUNED, "--seed", "1,1").isRefused("each once");
    }
}
