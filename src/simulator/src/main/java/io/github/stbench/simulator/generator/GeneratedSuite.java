package io.github.stbench.simulator.generator;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.dataset.GeneratedManifest;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.visibility.SegmentedImage;
import io.github.stbench.simulator.dataset.RobotRigBuilder;
import io.github.stbench.simulator.dataset.SimulatedShiftWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The suite that a recipe and a seed stand for. What the cache lacks, or holds damaged, it generates. */
public final class GeneratedSuite implements Suite {
    private final GeneratedManifest manifest;
    private final List<ShiftSpec> specs;
    private final CachedSuiteFolder cache;
    private final int workers;

    /** The number of workers changes nothing but the time it takes. */
    public GeneratedSuite(SuiteRecipe recipe, long seed, Path cacheRoot, int workers) {
        this(
                recipe,
                GeneratedManifest.of(recipe.name(), seed, recipe.version()),
                cacheRoot.resolve(folderName(recipe, seed)),
                workers);
    }

    /** The suite as a user has changed it. The places are the same for every robot that can work in them. */
    public static GeneratedSuite changed(
            SuiteOverrides changes, SuiteRecipe recipe, long seed, Path cacheRoot, int workers) {
        GeneratedManifest manifest =
                GeneratedManifest.of(recipe.name(), seed, recipe.version()).changed(changes.words(), changes.robot());
        Path folder = cacheRoot.resolve(folderName(recipe, seed) + "-changed-" + manifest.fingerprint());
        return new GeneratedSuite(recipe.with(changes), manifest, folder, workers);
    }

    private GeneratedSuite(SuiteRecipe recipe, GeneratedManifest manifest, Path folder, int workers) {
        this.manifest = manifest;
        specs = ShiftSpec.of(recipe, manifest.seed());
        cache = new CachedSuiteFolder(folder);
        this.workers = workers;
    }

    @Override
    public List<CaseInfo> cases() {
        return specs.stream()
                .flatMap(ShiftSpec::cases)
                .sorted(Comparator.comparing(CaseInfo::id))
                .toList();
    }

    @Override
    public Path folder() {
        return cache.folder();
    }

    /** From each shift's first plan, whatever the cache holds. In the rare shift that is drawn again, they are estimates. */
    @Override
    public Map<CaseInfo, Integer> frames(List<CaseInfo> cases) {
        Map<String, Integer> byId = specs.parallelStream()
                .filter(spec -> spec.cases().anyMatch(cases::contains))
                .flatMap(spec -> ShiftAttempt.first(spec).framesByCase().entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return cases.stream().collect(Collectors.toMap(info -> info, info -> requireNonNull(byId.get(info.id()))));
    }

    @Override
    public Path prepare(List<CaseInfo> cases, ProgressListener progress) {
        Set<String> shiftIds = cases.stream().map(CaseInfo::shiftId).collect(Collectors.toSet());
        List<ShiftSpec> missing = specs.parallelStream()
                .filter(spec -> shiftIds.contains(spec.id()) && !cache.holds(spec.files()))
                .toList();
        if (!missing.isEmpty() || !cache.holds(GenerationRun.MANIFEST)) {
            new GenerationRun(cache, manifest, progress).run(missing, workers);
        }
        return cache.folder();
    }

    @Override
    public Path prepareDepth(List<CaseInfo> cases, ProgressListener progress) {
        prepare(cases, progress);
        List<String> missing = cases.stream()
                .map(CaseInfo::shiftId)
                .distinct()
                .filter(shiftId -> !cache.holds(depthFiles(shiftId)))
                .toList();
        for (int i = 0; i < missing.size(); i++) {
            ShiftAttempt attempt = publishedAttempt(missing.get(i));
            WorkerPool.run(workers, () -> storeDepth(attempt));
            progress.report("writing depth", i + 1, missing.size(), "shifts");
        }
        return cache.folder();
    }

    /** The depth images of a prepared shift, by frame, rendered afresh. */
    public IntFunction<DepthMap> depthOf(String shiftId) {
        return publishedAttempt(shiftId).depths();
    }

    /** The same with the thing at each pixel. */
    public IntFunction<SegmentedImage> segmentsOf(String shiftId) {
        return publishedAttempt(shiftId).segments();
    }

    public QuestionSchedule scheduleOf(CaseInfo info) {
        return spec(info.shiftId()).part().schedule();
    }

    private static String folderName(SuiteRecipe recipe, long seed) {
        return recipe.name() + "-seed" + seed + "-v" + recipe.version();
    }

    private static CachedSuiteFolder.CachedFiles depthFiles(String shiftId) {
        return new CachedSuiteFolder.CachedFiles(
                shiftId + "-depth", List.of(SimulatedShiftWriter.depthFolder(shiftId)));
    }

    private void storeDepth(ShiftAttempt attempt) {
        String shiftId = attempt.spec().id();
        RobotRig rig = RobotRigBuilder.of(attempt.spec().part().job());
        IntFunction<DepthMap> depths = attempt.depths();
        cache.publish(depthFiles(shiftId), draft -> {
            IntStream.range(0, attempt.shift().frames().size())
                    .parallel()
                    .forEach(k -> new ShiftWriter(draft, shiftId)
                            .writeDepth(
                                    k,
                                    DepthPng.encode(
                                            depths.apply(k)::depth,
                                            rig.lens(),
                                            rig.spec().depth())));
            return true;
        });
    }

    private ShiftAttempt publishedAttempt(String shiftId) {
        return ShiftAttempt.from(spec(shiftId), new SimulatedShiftWriter(cache.folder(), shiftId).readTake());
    }

    private ShiftSpec spec(String shiftId) {
        return specs.stream()
                .filter(each -> each.id().equals(shiftId))
                .findFirst()
                .orElseThrow();
    }
}
