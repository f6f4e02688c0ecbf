package io.github.stbench.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Frame;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.TestAgents.Guesser;
import io.github.stbench.core.stream.StreamWrappers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each agent hangs in its first case. A time-out is a count here, never a measure of speed. */
class HungRunAborterTest {
    private static final List<CaseInfo> CASES = CaseIndex.read(Conformance.DATASET);
    private static volatile Semaphore hang = new Semaphore(0);

    @TempDir
    Path temp;

    @BeforeEach
    void arm() {
        hang = new Semaphore(0);
    }

    @AfterEach
    void letGo() {
        hang.release(1000);
    }

    static final class HangsInAMonitor extends Guesser {
        @Override
        public void observe(Frame frame) {
            synchronized (HangsInAMonitor.class) {
                hang.acquireUninterruptibly();
            }
        }
    }

    static final class IsInterruptedAndForgetsToUnlock extends Guesser {
        static final Lock MODEL = new ReentrantLock();

        @Override
        @SuppressWarnings("LockNotBeforeTry") // the fault under test
        public void observe(Frame frame) throws InterruptedException {
            MODEL.lock();
            hang.acquire();
            MODEL.unlock();
        }
    }

    static final class HangsWithAPermit extends Guesser {
        static final Semaphore GPU = new Semaphore(1);

        @Override
        public void observe(Frame frame) throws InterruptedException {
            GPU.acquire();
            hang.acquireUninterruptibly();
            GPU.release();
        }
    }

    static final class WaitsForAStuckServer extends Guesser {
        @Override
        public void observe(Frame frame) throws InterruptedException {
            hang.acquire();
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {HangsInAMonitor.class, IsInterruptedAndForgetsToUnlock.class})
    void aLockThatAHangKeepsCostsNoFurtherTimeOut(Class<?> agent) throws InterruptedException {
        List<String> statuses = run(agent, Duration.ofSeconds(2), false);

        String why = "a lock that it has held since it hung in observe at step 0 (stbench-case-"
                + CASES.get(0).id();
        assertThat(statuses.get(0)).contains("SystemTimeout");
        assertThat(statuses.get(1)).startsWith("ended: observe: LockLeftHeld").contains(why);
        assertThat(statuses.subList(2, 7))
                .allSatisfy(status ->
                        assertThat(status).startsWith("refused: not started").contains(why));
    }

    @Test
    void aLockWithoutAnOwnerCostsOneMore() throws InterruptedException {
        List<String> statuses = run(HangsWithAPermit.class, Duration.ofSeconds(1), false);

        assertThat(statuses.subList(0, 2)).allMatch(status -> status.contains("SystemTimeout"));
        assertThat(statuses.subList(2, 7))
                .allMatch(
                        status -> status.contains("hung in case " + CASES.get(0).id() + ", is still there"));
    }

    @Test
    void threeTimeOutsInARowStopARunAndResumingTriesTheOthersFirst() throws InterruptedException {
        assertThat(run(WaitsForAStuckServer.class, Duration.ofSeconds(1), true).subList(3, 7))
                .allMatch(status -> status.contains("timed out in 3 cases in a row"));

        assertThat(run(WaitsForAStuckServer.class, Duration.ofSeconds(1), true).subList(3, 6))
                .allMatch(status -> status.contains("SystemTimeout"));
    }

    @Test
    void hangsThatHoldNothingCostOnlyTheirOwnCases() throws InterruptedException {
        assertThat(run(TestAgents.HangsInFlight.class, Duration.ofSeconds(1), false))
                .filteredOn("complete"::equals)
                .hasSize(5);
    }

    private List<String> run(Class<?> agent, Duration timeout, boolean resume) throws InterruptedException {
        RunPlan plan = new RunPlan(
                new InProcessAgent(agent),
                new GoldFolders(Conformance.DATASET, temp, temp),
                Dataset.open(Conformance.DATASET),
                CASES,
                new CaseOptions(StreamWrappers.NONE, 1, AgentTimeouts.each(timeout)),
                SchedulingOptions.inTurn(resume));
        try (RunFolder folder = RunFolder.open(temp);
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            return run.finish().results().cases().stream()
                    .map(ResultsCaseEntry::status)
                    .toList();
        }
    }
}
