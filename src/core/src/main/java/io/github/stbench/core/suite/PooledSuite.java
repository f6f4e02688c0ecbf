package io.github.stbench.core.suite;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.GeneratedManifest;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Several seeds of a generated suite as one. Its folder holds links to their files, so nothing is generated or stored twice. */
public final class PooledSuite implements Suite {
    private final List<Suite> seeds;
    private final Path folder;

    PooledSuite(List<Suite> seeds, Path cache) {
        this.seeds = seeds;
        String parts = Sha256.id(seeds.stream()
                .map(seed -> seed.folder().getFileName().toString())
                .toArray());
        this.folder = cache.resolve(seeds.get(0).folder().getFileName() + "-pooled-" + parts);
    }

    /** The suites of which a suite is made: itself, unless it is pooled. */
    public static List<Suite> seedsOf(Suite suite) {
        return suite instanceof PooledSuite pooled ? pooled.seeds : List.of(suite);
    }

    @Override
    public List<CaseInfo> cases() {
        return seeds.stream()
                .flatMap(seed -> seed.cases().stream())
                .sorted(Comparator.comparing(CaseInfo::id))
                .toList();
    }

    @Override
    public Path folder() {
        return folder;
    }

    @Override
    public Map<CaseInfo, Integer> frames(List<CaseInfo> cases) {
        Map<CaseInfo, Integer> frames = new HashMap<>();
        seeds.forEach(seed -> frames.putAll(seed.frames(among(seed, cases))));
        return frames;
    }

    @Override
    public Path prepare(List<CaseInfo> cases, ProgressListener progress) {
        return gather(cases, (seed, own) -> seed.prepare(own, progress));
    }

    @Override
    public Path prepareDepth(List<CaseInfo> cases, ProgressListener progress) {
        return gather(cases, (seed, own) -> seed.prepareDepth(own, progress));
    }

    private Path gather(List<CaseInfo> cases, BiFunction<Suite, List<CaseInfo>, Path> preparing) {
        List<Path> roots = seeds.stream()
                .map(seed -> preparing.apply(seed, among(seed, cases)))
                .toList();
        Disk.write(folder.resolve(GeneratedManifest.FILE_NAME), Json.document(GeneratedManifest.pooling(roots)));
        Set<String> shifts = cases.stream().map(CaseInfo::shiftId).collect(toSet());
        for (Suite seed : seeds) {
            Path root = seed.folder();
            List<String> ids = seed.cases().stream()
                    .filter(info -> shifts.contains(info.shiftId()))
                    .flatMap(info -> Stream.of(info.shiftId(), info.id()))
                    .distinct()
                    .toList();
            // An index entry comes after what it points to.
            Stream.concat(
                            ids.stream()
                                    .flatMap(id -> Stream.of("scripts", "private")
                                            .flatMap(part -> Disk.files(
                                                    root.resolve(part).resolve(id))
                                                    .stream())),
                            ids.stream().map(id -> CaseIndex.entry(root, id)))
                    .forEach(file -> link(file, folder.resolve(root.relativize(file))));
        }
        return folder;
    }

    private static List<CaseInfo> among(Suite seed, List<CaseInfo> cases) {
        return seed.cases().stream().filter(Set.copyOf(cases)::contains).toList();
    }

    /** In one step, since builds may race. A file that was generated again replaces its old link. */
    private static void link(Path file, Path link) {
        try {
            if (!Files.exists(link) || !Files.isSameFile(file, link)) {
                Disk.makeFolderFor(link);
                Path draft = link.resolveSibling("." + UUID.randomUUID());
                Files.move(Files.createLink(draft, file), link, StandardCopyOption.ATOMIC_MOVE);
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Disk.unwritable(link, e);
        }
    }
}
