package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.GeneratedManifest;
import io.github.stbench.core.dataset.ReleaseManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Copies a generated suite out of the cache. The index appears last and in one step, so a copy that is cut short is no
 * dataset at all, and can be repeated.
 */
record DatasetCopy(Path to) {
    private static final Path INDEX = Path.of("private", "index");
    private static final Path INDEX_DRAFT = Path.of(".index");
    private static final Set<String> TOP_LEVEL =
            Set.of("scripts", "private", GeneratedManifest.FILE_NAME, ReleaseManifest.FILE_NAME);

    /** Refuses, before anything is generated, a folder that is neither empty nor an unfinished copy. */
    DatasetCopy {
        if (Files.isRegularFile(to)
                || Files.exists(to.resolve(INDEX))
                || Disk.list(to).stream()
                        .anyMatch(entry -> !Disk.isHidden(entry)
                                && !TOP_LEVEL.contains(entry.getFileName().toString()))) {
            throw notEmpty(to);
        }
    }

    void write(Path from, List<CaseInfo> cases, boolean withDepth) {
        ReleaseManifest release = ReleaseManifest.of(from, cases);
        requireNothingLost(from, release);
        Disk.copy(from, to, file -> isWanted(from.relativize(file), withDepth));
        release.writeTo(to);
        Disk.copy(from.resolve(INDEX), to.resolve(INDEX_DRAFT), file -> true);
        try {
            Files.move(to.resolve(INDEX_DRAFT), to.resolve(INDEX));
        } catch (IOException e) {
            throw Disk.unwritable(to, e);
        }
    }

    /** Each file that is there must be the beginning of the one that will replace it. */
    private void requireNothingLost(Path from, ReleaseManifest release) {
        if (Files.exists(to.resolve(ReleaseManifest.FILE_NAME))
                && !ReleaseManifest.in(to).equals(Optional.of(release))) {
            throw notEmpty(to);
        }
        for (Path file : Disk.files(to)) {
            Path name = to.relativize(file);
            boolean inDraft = name.startsWith(INDEX_DRAFT);
            boolean isOurs = inDraft
                    ? beginsAs(file, from.resolve(INDEX).resolve(INDEX_DRAFT.relativize(name)))
                    : Disk.isHidden(name.getName(0))
                            || Disk.isHidden(name)
                            || name.equals(Path.of(ReleaseManifest.FILE_NAME))
                            || beginsAs(file, from.resolve(name));
            if (!isOurs) {
                throw notEmpty(to);
            }
        }
    }

    private static boolean beginsAs(Path part, Path whole) {
        try {
            long firstDifference = Files.mismatch(part, whole);
            return firstDifference < 0 || firstDifference == Files.size(part);
        } catch (IOException noSuchFile) {
            return false;
        }
    }

    /** The cache may hold depth images that another command needed. */
    private static boolean isWanted(Path name, boolean withDepth) {
        boolean isDepth = name.getNameCount() > 2 && name.getName(2).toString().equals("depth");
        return TOP_LEVEL.contains(name.getName(0).toString()) && !name.startsWith(INDEX) && (withDepth || !isDepth);
    }

    private static BadInputException notEmpty(Path folder) {
        return new BadInputException(
                folder + " is not empty, and no unfinished copy of this suite; choose a new folder");
    }
}
