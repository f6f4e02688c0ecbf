package io.github.stbench.simulator.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.format.CameraFile;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.dataset.SimulatedShiftWriter;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedSuiteTest {
    @TempDir
    Path cache;

    /** Keeps the first frames of the helper's task, which is all these tests need. */
    private record BriefJob(JobPlanner job) implements JobPlanner {
        static final int FRAMES = 10;

        @Override
        public FrameAndStatusRules routine() {
            return job.routine();
        }

        @Override
        public RobotWithCamera robot() {
            return job.robot();
        }

        @Override
        public Optional<CompletedTask> perform(
                GeneratedPlace site, SceneSnapshot scene, double startS, SeededRandom random) {
            return job.perform(site, scene, startS, random)
                    .map(task -> new CompletedTask(
                            task.kind(),
                            task.params(),
                            task.regions(),
                            task.told(),
                            task.frames().subList(0, FRAMES),
                            List.of()));
        }
    }

    /** Asks something every time, but for the given number of refusals at first. */
    private record Willing(AtomicInteger refusals) implements QuestionFamily {
        @Override
        public String name() {
            return "clear_path";
        }

        @Override
        public AnswerType answerType() {
            return AnswerType.NUMBER;
        }

        @Override
        public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
            return Answer.unknown();
        }

        @Override
        public Optional<QuestionWithGold> ask(AskingMoment moment) {
            String text = "how far from " + Json.line(moment.now().floorPoint());
            return refusals.getAndDecrement() > 0
                    ? Optional.empty()
                    : Optional.of(new QuestionWithGold(
                            text,
                            Map.of(),
                            Optional.empty(),
                            ComputedGold.unknown(GoldToleranceSpec.distance(1, Stage.STANDARDS))));
        }
    }

    @Test
    void listingCasesWritesNothing() {
        assertThat(suite(cache, 1).cases())
                .hasSize(2)
                .isSortedAccordingTo(Comparator.comparing(CaseInfo::id))
                .allMatch(info -> info.id().matches("[0-9a-f]{16}"));
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void idsDependOnSuiteAndSeed() {
        List<SuiteRecipe.JobShifts> parts = recipe(0).parts();

        assertThat(Stream.of(
                                new GeneratedSuite(new SuiteRecipe("a", 1, parts), 1, cache, 1),
                                new GeneratedSuite(new SuiteRecipe("b", 1, parts), 1, cache, 1),
                                new GeneratedSuite(new SuiteRecipe("a", 1, parts), 2, cache, 1))
                        .flatMap(suite -> suite.cases().stream())
                        .map(CaseInfo::id))
                .hasSize(6)
                .doesNotHaveDuplicates();
    }

    @Test
    void newVersionKeepsItsWorldsButNotItsFolder() {
        Suite old = new GeneratedSuite(new SuiteRecipe("a", 1, recipe(0).parts()), 1, cache, 1);
        Suite next = new GeneratedSuite(new SuiteRecipe("a", 2, recipe(0).parts()), 1, cache, 1);

        assertThat(next.cases()).isEqualTo(old.cases());
        assertThat(next.folder()).isNotEqualTo(old.folder());
    }

    @Test
    void generatesOnlyWhatIsAskedAndOnlyOnce() {
        Suite suite = suite(cache, 2);
        CaseInfo wanted = suite.cases().get(0);
        List<Long> counts = new CopyOnWriteArrayList<>();

        Path folder = suite.prepare(List.of(wanted), (work, done, total, unit) -> counts.add(done));
        assertThat(folder).hasFileName("tiny-seed1-v1");
        assertThat(folder.resolve("scripts").toFile().list()).containsExactly(wanted.shiftId());
        assertThat(counts).isSorted().startsWith(0L).endsWith(10L);

        counts.clear();
        suite.prepare(List.of(wanted), (work, done, total, unit) -> counts.add(done));
        assertThat(counts).isEmpty();
    }

    @Test
    void racingBuildsAndAnyWorkerCountLeaveTheSameFiles() throws IOException {
        Path alone = prepareAll(suite(cache.resolve("alone"), 1));

        List<CompletableFuture<Path>> racers = Stream.of(2, 3, 4)
                .map(workers -> CompletableFuture.supplyAsync(
                        () -> prepareAll(suite(cache.resolve("raced"), workers)), work -> new Thread(work).start()))
                .toList();
        racers.forEach(CompletableFuture::join);

        assertThat(contents(racers.get(0).join())).hasSizeGreaterThan(30).isEqualTo(contents(alone));
    }

    @Test
    void buildThatDiesWhileFilmingLeavesNoCase() {
        Suite suite = suite(cache, 1);

        assertThatThrownBy(() -> suite.prepare(suite.cases(), (work, done, total, unit) -> {
                    if (done == 5) {
                        throw new IllegalStateException("killed");
                    }
                }))
                .hasMessageContaining("killed");

        assertThat(cache.resolve("tiny-seed1-v1/private")).doesNotExist();
        assertThat(cache.resolve("tiny-seed1-v1/scripts")).doesNotExist();
    }

    @Test
    void buildKilledBetweenRenamesIsCompletedAndItsDraftSwept() throws IOException {
        Suite suite = suite(cache, 2);
        Path folder = prepareAll(suite);
        Map<Path, Integer> whole = contents(folder);
        Path draft = Files.createDirectory(folder.resolve(".draft-killed"));
        String id = suite.cases().get(0).id();
        Files.move(folder.resolve("private/index/" + id + ".json"), draft.resolve("entry"));
        Files.move(folder.resolve("private/" + id), draft.resolve("case"));
        Files.setLastModifiedTime(draft, FileTime.fromMillis(1));

        assertThat(contents(prepareAll(suite))).isEqualTo(whole);
    }

    @Test
    void caseThatWouldAskNothingGetsAnotherWorldAndTheTotalHolds() throws IOException {
        Suite suite = new GeneratedSuite(recipe(1), 1, cache.resolve("redrawn"), 1);
        List<CaseInfo> one = suite.cases().subList(0, 1);
        Path questions = Path.of("private", one.get(0).id(), "questions.jsonl");
        Set<Long> totals = ConcurrentHashMap.newKeySet();

        Path redrawn = suite.prepare(one, (work, done, total, unit) -> totals.add(Math.max(done, total)));

        Path firstTake = suite(cache, 1).prepare(one, ProgressListener.SILENT);
        assertThat(Files.readString(redrawn.resolve(questions)))
                .isNotBlank()
                .isNotEqualTo(Files.readString(firstTake.resolve(questions)));
        assertThat(totals).containsExactly(10L);
    }

    @Test
    void storedDepthIsWhatTheSensorWouldReadOfTheKeptWorld() {
        GeneratedSuite suite = new GeneratedSuite(recipe(1), 1, cache, 2);
        List<CaseInfo> one = suite.cases().subList(0, 1);
        ShiftFiles files = new ShiftFiles(
                suite.prepare(one, ProgressListener.SILENT), one.get(0).shiftId());
        assertThat(files.depth(3)).doesNotExist();

        suite.prepareDepth(one, ProgressListener.SILENT);

        MountedCamera camera = Stage.HELPER.camera();
        DepthMap stored = DepthPng.read(
                files.depth(3), CameraFile.of(BuiltInRobots.HELPER).lens(), camera.depth())::applyAsDouble;
        DepthMap rendered = suite.depthOf(one.get(0).shiftId()).apply(3);
        assertThat(IntStream.range(0, camera.lens().pixels())
                        .filter(pixel -> stored.depth(pixel) != camera.depth().reading(rendered.depth(pixel))))
                .isEmpty();
        assertThat(new SimulatedShiftWriter(files.root(), files.shiftId()).readTake())
                .isPositive();
        assertThat(StreamWrappers.of(Map.of("channel", "detections"))
                        .streamOf(Dataset.open(files.root()).read(one.get(0)))
                        .messages())
                .hasSize(BriefJob.FRAMES + 4);
    }

    @Test
    void unwritableCacheNamesTheFolderAndTheWayOut() throws IOException {
        Path blocked = Files.createFile(cache.resolve("a file"));

        assertThatThrownBy(() -> prepareAll(suite(blocked, 1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(blocked.toString(), "STBENCH_CACHE");
    }

    @Test
    void aCacheThatIsEditedCutOrLacksItsChecksumsIsGeneratedAgain() throws IOException {
        Suite suite = suite(cache, 2);
        List<CaseInfo> one = suite.cases().subList(0, 1);
        Path folder = suite.prepareDepth(one, ProgressListener.SILENT);
        Map<Path, Integer> whole = contents(folder);
        ShiftFiles shift = new ShiftFiles(folder, one.get(0).shiftId());

        for (Path file : List.of(shift.picture(3), shift.depth(3), folder.resolve("stbench.json"))) {
            FileTime time = Files.getLastModifiedTime(file);
            byte[] edited = Files.readAllBytes(file);
            edited[edited.length / 2] ^= 1;
            Files.setLastModifiedTime(Files.write(file, edited), time);
        }
        assertThat(contents(suite.prepareDepth(one, ProgressListener.SILENT))).isEqualTo(whole);

        Files.delete(shift.poses());
        Files.writeString(folder.resolve("private/" + one.get(0).id() + "/gold.jsonl"), "");
        Disk.delete(folder.resolve(".checksums/" + one.get(0).shiftId() + ".json"));
        assertThat(contents(suite.prepare(one, ProgressListener.SILENT))).isEqualTo(whole);
    }

    private static SuiteRecipe recipe(int refusals) {
        QuestionSchedule schedule = new QuestionSchedule(
                Stage.STANDARDS,
                new QuestionSchedule.AskingPace(1, 1),
                List.of(),
                List.of(),
                List.of(new Willing(new AtomicInteger(refusals))));
        return new SuiteRecipe(
                "tiny",
                1,
                List.of(new SuiteRecipe.JobShifts(
                        new ApartmentGenerator(), new BriefJob(new HelperPlanner()), schedule, 2, 1, 1)));
    }

    private static Suite suite(Path cache, int workers) {
        return new GeneratedSuite(recipe(0), 1, cache, workers);
    }

    private static Path prepareAll(Suite suite) {
        return suite.prepare(suite.cases(), ProgressListener.SILENT);
    }

    private static Map<Path, Integer> contents(Path folder) throws IOException {
        Map<Path, Integer> hashes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                hashes.put(folder.relativize(file), Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return hashes;
    }
}
