package io.github.stbench.core.download;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseWindow;
import io.github.stbench.core.dataset.ReleaseManifest;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Dan McInerney's photoreal release. Only what the selected cases need is downloaded, and that is checked before each run. */
public final class OfficialSuite implements Suite {
    public static final String NAME = "official";
    public static final String REVISION = "v0.11.1";
    private static final String REPOSITORY = "DanMcInerney/spatiotemporalbench";

    /** The licence and credits, the published results, and all cases' golds, since cell weights count them all. */
    private static final Pattern ALWAYS_NEEDED = Pattern.compile(
            "README\\.md|LICENSE|CREDITS\\.md|results/\\w[\\w.-]*\\.json"
                    + "|private/index/[0-9a-f]{16}\\.json|private/[0-9a-f]{16}/(case\\.json|questions\\.jsonl|gold\\.jsonl)");

    private final Path folder;
    private final LocalHubDatasetCopy mirror;
    private final String revision;

    /** Offers the suite by name, kept in the cache. */
    public static final class Provider implements SuiteProvider {
        @Override
        public String name() {
            return NAME;
        }

        @Override
        public Suite suite(long seed, Path cache) {
            return inCache(cache, REVISION);
        }
    }

    /**
     * One revision, kept in a folder.
     *
     * @param environment the Hub's variables and those of a proxy
     */
    public OfficialSuite(Path folder, String revision, Map<String, String> environment) {
        if (!revision.matches("\\w[\\w.-]*")) {
            throw new BadInputException("a revision is a tag or a commit, such as " + REVISION + ", not \""
                    + Text.oneLine(revision, 60) + "\"");
        }
        this.folder = folder;
        this.mirror = new LocalHubDatasetCopy(new HubClient(environment), REPOSITORY, revision, folder);
        this.revision = revision;
    }

    public static OfficialSuite inCache(Path cache, String revision) {
        return new OfficialSuite(folderIn(cache, revision), revision, System.getenv());
    }

    public static List<Path> foldersIn(Path cache) {
        return Disk.list(cache).stream()
                .filter(folder -> folder.getFileName().toString().startsWith(NAME + "-"))
                .toList();
    }

    /** Refuses a folder that is neither empty nor a copy of some revision, since a download replaces such files as README.md. */
    public static void requireOwn(Path folder) {
        boolean isCopy = HubFileListing.isKeptIn(folder)
                || ReleaseManifest.revisionIn(folder).isPresent();
        if (!isCopy && !Disk.list(folder).stream().allMatch(Disk::isHidden)) {
            throw new BadInputException(
                    folder + " is not empty, and no copy of the official dataset; choose a new folder");
        }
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
        return ReleaseManifest.read(mirror.peek(ReleaseManifest.FILE_NAME)).cases().stream()
                .filter(entry -> entry.questions() > 0)
                .map(entry -> new CaseInfo(
                        entry.id(),
                        entry.script(),
                        entry.layout(),
                        entry.job().replaceFirst("/.*", ""),
                        entry.job(),
                        entry.length()))
                .sorted(comparing(CaseInfo::id))
                .toList();
    }

    @Override
    public Map<CaseInfo, Integer> frames(List<CaseInfo> cases) {
        return LocalHubDatasetCopy.inParallel(
                        cases, info -> Map.entry(info, (int) frameNumbers(info).count()))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public Path prepare(List<CaseInfo> cases, ProgressListener progress) {
        return download(cases, shift -> List.of(), ShiftFiles::picture, progress);
    }

    @Override
    public Path prepareDepth(List<CaseInfo> cases, ProgressListener progress) {
        return download(cases, shift -> List.of(shift.detections(), shift.identities()), ShiftFiles::depth, progress);
    }

    @Override
    public Path prepareDetections(List<CaseInfo> cases, ProgressListener progress) {
        return download(cases, shift -> List.of(shift.detections()), (shift, k) -> shift.poses(), progress);
    }

    private Path download(
            List<CaseInfo> cases,
            Function<ShiftFiles, List<Path>> channelFiles,
            BiFunction<ShiftFiles, Integer, Path> image,
            ProgressListener progress) {
        downloadQuestions(progress);
        List<Path> files = new ArrayList<>();
        for (CaseInfo info : cases) {
            ShiftFiles shift = new ShiftFiles(folder, info.shiftId());
            files.addAll(List.of(shift.timeline(), shift.robot(), shift.camera(), shift.poses()));
            files.addAll(channelFiles.apply(shift));
            frameNumbers(info).forEach(k -> files.add(image.apply(shift, k)));
        }
        fetch(files.stream().distinct().map(this::remotePath).toList(), "downloading frames", progress);
        return folder;
    }

    private void downloadQuestions(ProgressListener progress) {
        String work = "downloading questions";
        fetch(List.of(ReleaseManifest.FILE_NAME), work, progress);
        // Asked for by name, so that a listing which lacks one is noticed.
        Set<String> paths = new TreeSet<>();
        for (CaseInfo info : cases()) {
            CaseFiles own = new CaseFiles(folder, info.id());
            Stream.of(info.id(), info.shiftId()).forEach(id -> paths.add(remotePath(CaseIndex.entry(folder, id))));
            Stream.of(own.window(), own.questions(), own.golds()).forEach(file -> paths.add(remotePath(file)));
        }
        mirror.paths().stream().filter(ALWAYS_NEEDED.asMatchPredicate()).forEach(paths::add);
        fetch(List.copyOf(paths), work, progress);
        noteRevision();
    }

    /** Of a commit or a branch, only its {@code release.json} tells which release it is. */
    private void noteRevision() {
        Path note = folder.resolve(ReleaseManifest.REVISION_NOTE);
        if (!revision.matches("v\\d.*")) {
            Disk.delete(note);
        } else if (!isNoted()) {
            Disk.write(note, Json.document(Map.of("revision", revision)));
        }
    }

    private boolean isNoted() {
        try {
            return ReleaseManifest.revisionIn(folder).equals(Optional.of(revision));
        } catch (BadInputException damaged) {
            return false;
        }
    }

    private void fetch(List<String> paths, String work, ProgressListener progress) {
        List<Path> others = Stream.ofNullable(folder.toAbsolutePath().getParent())
                .flatMap(cache -> foldersIn(cache).stream())
                .filter(other -> !other.equals(folder.toAbsolutePath()))
                .toList();
        mirror.fetch(paths, others, work, progress);
    }

    private IntStream frameNumbers(CaseInfo info) {
        return CaseWindow.frameNumbers(mirror.peek(remotePath(new CaseFiles(folder, info.id()).window())));
    }

    private String remotePath(Path local) {
        return Disk.nameIn(folder, local);
    }
}
