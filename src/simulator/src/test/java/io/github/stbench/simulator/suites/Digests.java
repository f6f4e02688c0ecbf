package io.github.stbench.simulator.suites;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.ShiftFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Hashes of the content of some cases. Users' gates and baselines rest on it, so it changes only with a suite's version. */
record Digests(String poses, String detections, String questions, String golds) {

    static Digests of(Path root, List<CaseInfo> cases) {
        List<ShiftFiles> shifts = cases.stream()
                .map(info -> new ShiftFiles(root, info.shiftId()))
                .distinct()
                .toList();
        List<CaseFiles> files =
                cases.stream().map(info -> new CaseFiles(root, info.id())).toList();
        return new Digests(
                hash(shifts, ShiftFiles::poses),
                hash(shifts, ShiftFiles::detections),
                hash(files, CaseFiles::questions),
                hash(files, CaseFiles::golds));
    }

    private static <T> String hash(List<T> owners, Function<T, Path> file) {
        return Sha256.id(owners.stream().map(file).map(Digests::read).toArray());
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
