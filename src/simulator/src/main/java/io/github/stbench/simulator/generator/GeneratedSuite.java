package io.github.stbench.simulator.generator;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.dataset.Manifest;
import io.github.stbench.core.dataset.Rig;
import io.github.stbench.core.dataset.ShiftWriter;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.simulator.layout.Rigs;
import io.github.stbench.simulator.layout.ShiftFolder;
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
    private final Manifest manifest;
    private final List<Outline> outlines;
    private final Cache cache;
    private final int workers;

    /** The number of workers changes nothing but the time it takes. */
    public GeneratedSuite(Recipe recipe, long seed, Path cacheRoot, int workers) {
        this(
                recipe,
                Manifest.of(recipe.name(), seed, recipe.version()),
                cacheRoot.resolve(folderName(recipe, seed)),
                workers);
    }

    /** The part of it that is one robot's job. The worlds are the same for every robot that can work in them. */
    public static GeneratedSuite doneBy(RobotSpec robot, Recipe recipe, long seed, Path cacheRoot, int workers) {
        Manifest manifest = Manifest.of(recipe.name(), seed, recipe.version()).withRobot(robot);
        Path folder = cacheRoot.resolve(folderName(recipe, seed) + "-robot-" + manifest.fingerprint());
        return new GeneratedSuite(recipe.doneBy(robot), manifest, folder, workers);
    }

    private GeneratedSuite(Recipe recipe, Manifest manifest, Path folder, int workers) {
        this.manifest = manifest;
        outlines = Outline.of(recipe, manifest.seed());
        cache = new Cache(folder);
        this.workers = workers;
    }

    @Override
    public List<CaseInfo> cases() {
        return outlines.stream()
                .flatMap(Outline::cases)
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
        Map<String, Integer> byId = outlines.parallelStream()
                .filter(outline -> outline.cases().anyMatch(cases::contains))
                .flatMap(outline -> Take.first(outline).framesByCase().entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        return cases.stream().collect(Collectors.toMap(info -> info, info -> requireNonNull(byId.get(info.id()))));
    }

    @Override
    public Path prepare(List<CaseInfo> cases, Progress progress) {
        Set<String> scripts = cases.stream().map(CaseInfo::script).collect(Collectors.toSet());
        List<Outline> missing = outlines.parallelStream()
                .filter(outline -> scripts.contains(outline.id()) && !cache.holds(outline.files()))
                .toList();
        if (!missing.isEmpty() || !cache.holds(Generation.MANIFEST)) {
            new Generation(cache, manifest, progress).run(missing, workers);
        }
        return cache.folder();
    }

    @Override
    public Path prepareDepth(List<CaseInfo> cases, Progress progress) {
        prepare(cases, progress);
        List<String> missing = cases.stream()
                .map(CaseInfo::script)
                .distinct()
                .filter(script -> !cache.holds(depthFiles(script)))
                .toList();
        for (int i = 0; i < missing.size(); i++) {
            Take take = publishedTake(missing.get(i));
            Workers.run(workers, () -> storeDepth(take));
            progress.report("writing depth", i + 1, missing.size(), "shifts");
        }
        return cache.folder();
    }

    /** The depth images of a prepared shift, by frame, rendered afresh. */
    public IntFunction<DepthMap> depthOf(String script) {
        return publishedTake(script).depths();
    }

    /** What a case is asked. */
    public Syllabus syllabusOf(CaseInfo info) {
        return outline(info.script()).part().syllabus();
    }

    private static String folderName(Recipe recipe, long seed) {
        return recipe.name() + "-seed" + seed + "-v" + recipe.version();
    }

    private static Cache.Part depthFiles(String script) {
        return new Cache.Part(script + "-depth", List.of(ShiftFolder.depthFolder(script)));
    }

    private void storeDepth(Take take) {
        String script = take.outline().id();
        Rig rig = Rigs.of(take.outline().part().job());
        IntFunction<DepthMap> depths = take.depths();
        cache.publish(depthFiles(script), draft -> {
            IntStream.range(0, take.shift().frames().size())
                    .parallel()
                    .forEach(k -> new ShiftWriter(draft, script)
                            .writeDepth(
                                    k,
                                    DepthPng.encode(
                                            depths.apply(k)::depth,
                                            rig.lens(),
                                            rig.spec().depth())));
            return true;
        });
    }

    private Take publishedTake(String script) {
        return Take.from(outline(script), new ShiftFolder(cache.folder(), script).readTake());
    }

    private Outline outline(String script) {
        return outlines.stream()
                .filter(each -> each.id().equals(script))
                .findFirst()
                .orElseThrow();
    }
}
