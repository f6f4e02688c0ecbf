package io.github.stbench.perf;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Adds a dataset's cases and shifts to another folder under new ids. The shifts' files are linked, not copied. */
record LinkedDatasetCopy(Path from, Path to, int number) {
    void write(List<CaseInfo> cases) throws IOException {
        for (String shiftId : cases.stream().map(CaseInfo::shiftId).distinct().toList()) {
            for (String part : List.of("scripts", "private")) {
                Path link = Files.createDirectories(to.resolve(part)).resolve(newId(shiftId));
                Files.createSymbolicLink(
                        link, from.resolve(part).resolve(shiftId).toAbsolutePath());
            }
            copy(indexEntry(from, shiftId), indexEntry(to, newId(shiftId)), shiftId);
        }
        for (CaseInfo info : cases) {
            CaseFiles old = new CaseFiles(from, info.id());
            CaseFiles fresh = new CaseFiles(to, newId(info.id()));
            copy(old.window(), fresh.window(), info.shiftId());
            copy(old.questions(), fresh.questions(), info.shiftId());
            copy(old.golds(), fresh.golds(), info.shiftId());
            copy(indexEntry(from, old.id()), indexEntry(to, fresh.id()), info.shiftId());
        }
    }

    private void copy(Path source, Path target, String shiftId) throws IOException {
        Disk.write(target, Files.readString(source).replace(shiftId, newId(shiftId)));
    }

    private String newId(String id) {
        return Sha256.id(id, number);
    }

    private static Path indexEntry(Path root, String id) {
        return root.resolve("private/index/" + id + ".json");
    }
}
