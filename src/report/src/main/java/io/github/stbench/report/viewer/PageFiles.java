package io.github.stbench.report.viewer;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Output;
import io.github.stbench.core.dataset.ShiftFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** The folder beside a page, {@code view.files} for {@code view.html}: a script for each case, and the pictures. */
final class PageFiles {
    private final Path folder;

    /** One frame of a shift. Cases that overlap share it. */
    record Picture(ShiftFiles shift, int k) {
        Path source() {
            return shift.picture(k);
        }

        String name() {
            return "frames/" + shift.script() + "/" + ShiftFiles.frameName(k) + ".jpg";
        }
    }

    PageFiles(Path page) {
        folder = page.resolveSibling(page.getFileName().toString().replaceFirst("\\.[^.]*$", "") + ".files");
    }

    String name() {
        return folder.getFileName().toString();
    }

    boolean hasFrames() {
        return Files.isDirectory(folder.resolve("frames"));
    }

    void clear() {
        Stream.of("cases", "frames").map(folder::resolve).forEach(Disk::delete);
    }

    /** A script, because a page opened from disk may load those but may not fetch JSON. */
    void write(CasePage page) {
        Output.write(folder.resolve("cases/" + page.id() + ".js"), "receiveCase(" + Html.json(page) + ");\n");
    }

    void carry(Set<Picture> pictures) {
        for (Picture picture : pictures) {
            Path copy = folder.resolve(picture.name());
            try {
                Disk.makeFolderFor(copy);
                linkOrCopy(picture.source().toRealPath(), copy);
            } catch (IOException e) {
                throw Disk.unwritable(copy, e);
            }
        }
    }

    private static void linkOrCopy(Path source, Path copy) throws IOException {
        try {
            Files.createLink(copy, source);
        } catch (FileSystemException | UnsupportedOperationException otherDisk) {
            Files.copy(source, copy);
        }
    }
}
