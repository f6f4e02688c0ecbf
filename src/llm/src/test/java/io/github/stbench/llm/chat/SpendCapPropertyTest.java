package io.github.stbench.llm.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Usage;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.SpendLedger;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Move;
import io.github.stbench.llm.scripted.Plays;
import io.github.stbench.llm.scripted.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run is repeated under one cap, with several workers, failures, kills and replies of any length. */
class SpendCapPropertyTest {
    private static final ModelPrices PRICES = ModelPrices.of("gpt-6.1-sol").orElseThrow();

    @TempDir
    Path out;

    private final DoubleAdder billed = new DoubleAdder();

    /** Of the calls that were under way at a kill, whose replies nobody read. */
    private final DoubleAdder unread = new DoubleAdder();

    private final List<String> uncovered = new CopyOnWriteArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void theCapHoldsAndTheCostIsWhatWasBilled(int seed) throws Exception {
        // The first draws of neighbouring seeds are nearly the same.
        Random random = new Random(new SplittableRandom(seed).nextLong());
        SpendCap cap = new SpendCap(0.5 + 3 * random.nextDouble(), 0.05 + 0.4 * random.nextDouble());
        boolean kills = seed % 2 == 0;
        RunResults results = null;
        try (ModelServer server = new ModelServer()) {
            AgentUnderTest agent = Plays.agent(
                    "openai:gpt-6.1-sol", new ModelOptions(null, false, server.baseUrlFor("openai:"), null));
            for (int attempt = 0; attempt < 3; attempt++) {
                CountDownLatch untilKill = new CountDownLatch(kills && attempt == 0 ? 1 : 0);
                server.follow(request -> reply(request, random, untilKill));
                RunPlan plain = Plays.plan(
                        agent,
                        Plays.DATASET,
                        CaseIndex.read(Plays.DATASET),
                        StreamWrappers.NONE,
                        Duration.ofMinutes(1),
                        out);
                var schedule = new SchedulingOptions(
                        untilKill.getCount() > 0 ? 1 : 1 + random.nextInt(4), true, Optional.of(cap), Optional.empty());
                boolean killed = untilKill.getCount() > 0;
                try (RunFolder folder = RunFolder.open(out);
                        Run run = Run.start(
                                new RunPlan(
                                        agent,
                                        plain.goldFolders(),
                                        plain.dataset(),
                                        plain.cases(),
                                        plain.options(),
                                        schedule),
                                folder,
                                RunListener.DEAF)) {
                    assertThat(untilKill.await(20, TimeUnit.SECONDS)).isTrue();
                    results = killed ? run.abandon() : run.finish().results();
                }
            }
        }

        assertThat(uncovered).isEmpty();
        assertThat(billed.sum()).isPositive().isLessThanOrEqualTo(cap.totalUsd());
        assertThat(results.costUsd()).isCloseTo(billed.sum() - unread.sum(), within(1e-5));
        assertThat(results.notes().toString().contains("whose bill is not known"))
                .isEqualTo(kills);
    }

    private Move reply(Request request, Random random, CountDownLatch untilKill) {
        if (random.nextInt(8) == 0 && untilKill.getCount() == 0) {
            return new Move.Refuse(400, "bad_request", "no");
        }
        int tokensIn = 2000 + 1500 * request.pictures().size();
        int tokensOut = random.nextInt(4) == 0 ? request.mostOut() : random.nextInt(3000);
        double usd = PRICES.usdFor(new Usage.Tokens(tokensIn, 0, 0, tokensOut));
        billed.add(usd);
        // What a kill -9 at this moment would leave on disk.
        double onRecord = new SpendLedger(out)
                .tries().stream().mapToDouble(SpendLedger.LedgerLine::atMostUsd).sum();
        if (onRecord < billed.sum()) {
            uncovered.add(onRecord + " for " + billed.sum());
        }
        if (untilKill.getCount() > 0) {
            unread.add(usd);
            untilKill.countDown();
            return new Move.Hang();
        }
        return Move.Raw.chat(
                "\"content\": " + Json.line(Diligent.UNKNOWN),
                tokensOut == request.mostOut() ? "length" : "stop",
                tokensIn,
                tokensOut);
    }
}
