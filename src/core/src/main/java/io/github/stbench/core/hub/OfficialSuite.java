package io.github.stbench.core.hub;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.dataset.Window;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteProvider;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Dan McInerney's photoreal release. Only what the selected cases need is downloaded. */
public final class OfficialSuite implements Suite {
    public static final String NAME = "official";
    public static final String REVISION = "v0.11.0";
    private static final String REPOSITORY = "DanMcInerney/spatiotemporalbench";

    /** The licence and credits, the published results, and all cases' golds, since cell weights count them all. */
    private static final Pattern ALWAYS_NEEDED = Pattern.compile(
            "release\\.json|README\\.md|LICENSE|CREDITS\\.md|results/\\w[\\w.-]*\\.json"
                    + "|private/index/[0-9a-f]{16}\\.json|private/[0-9a-f]{16}/(case\\.json|questions\\.jsonl|gold\\.jsonl)");

    private final Path folder;
    private final Mirror mirror;
    private final boolean distrust;

    /** Offers the suite by name, kept in the cache. */
    public static final class Provider implements SuiteProvider {
        @Override
        public String name() {
            return NAME;
        }

        @Override
        public Suite suite(long seed, Path cache) {
            return new OfficialSuite(folderIn(cache, REVISION), REVISION, false, System.getenv());
        }
    }

    /**
     * One revision, kept in a folder.
     *
     * @param distrust whether files that are already there are hashed again
     * @param environment {@code HF_ENDPOINT}, {@code HF_TOKEN} and the proxy variables
     */
    public OfficialSuite(Path folder, String revision, boolean distrust, Map<String, String> environment) {
        if (!revision.matches("\\w[\\w.-]*")) {
            throw new BadInputException("a revision is a tag or a commit, such as " + REVISION + ", not \""
                    + Text.oneLine(revision, 60) + "\"");
        }
        this.folder = folder;
        this.mirror = new Mirror(new HubClient(environment), REPOSITORY, revision, folder);
        this.distrust = distrust;
    }

    public static Path folderIn(Path cache, String revision) {
        return cache.resolve(NAME + "-" + revision);
    }

    @Override
    public Path folder() {
        return folder;
    }

    /** Until the first download, this takes one small request. */
    @Override
    public List<CaseInfo> cases() {
        return mirror.peek("release.json").get("cases").list().stream()
                .filter(entry -> entry.get("questions").integer() > 0)
                .map(entry -> new CaseInfo(
                        entry.get("id").id(),
                        entry.get("script").id(),
                        entry.get("layout").text(),
                        entry.get("job").text().replaceFirst("/.*", ""),
                        entry.get("job").text(),
                        entry.get("length").text()))
                .sorted(comparing(CaseInfo::id))
                .toList();
    }

    @Override
    public Map<CaseInfo, Integer> frames(List<CaseInfo> cases) {
        return Mirror.inParallel(
                        cases, info -> Map.entry(info, (int) keyframes(info).count()))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public Path prepare(List<CaseInfo> cases, Progress progress) {
        return download(cases, shift -> List.of(), ShiftFiles::picture, progress);
    }

    @Override
    public Path prepareDepth(List<CaseInfo> cases, Progress progress) {
        return download(cases, shift -> List.of(shift.detections(), shift.identities()), ShiftFiles::depth, progress);
    }

    private Path download(
            List<CaseInfo> cases,
            Function<ShiftFiles, List<Path>> channelFiles,
            BiFunction<ShiftFiles, Integer, Path> image,
            Progress progress) {
        mirror.fetch(
                mirror.paths(progress).stream()
                        .filter(ALWAYS_NEEDED.asMatchPredicate())
                        .sorted()
                        .toList(),
                distrust,
                "downloading questions",
                progress);
        List<Path> files = new ArrayList<>();
        for (CaseInfo info : cases) {
            ShiftFiles shift = new ShiftFiles(folder, info.script());
            files.addAll(List.of(shift.timeline(), shift.robot(), shift.camera(), shift.poses()));
            files.addAll(channelFiles.apply(shift));
            keyframes(info).forEach(k -> files.add(image.apply(shift, k)));
        }
        mirror.fetch(files.stream().map(this::remotePath).toList(), distrust, "downloading frames", progress);
        return folder;
    }

    private IntStream keyframes(CaseInfo info) {
        return Window.keyframes(mirror.peek(remotePath(new CaseFiles(folder, info.id()).window())));
    }

    private String remotePath(Path local) {
        return folder.relativize(local).toString().replace(File.separatorChar, '/');
    }
}
