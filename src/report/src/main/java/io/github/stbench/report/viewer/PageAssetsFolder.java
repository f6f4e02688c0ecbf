package io.github.stbench.report.viewer;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.results.ViewerLinks;
import io.github.stbench.core.stream.FrameImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;

/** The folder beside a page, {@code view.files} for {@code view.html}: a script for each case, and the pictures. */
final class PageAssetsFolder {
    private final ViewerLinks page;
    private final Path folder;

    /** One frame of a shift. Cases that overlap share it. */
    record PagePicture(ShiftFiles shift, int k) {
        Path source() {
            return shift.picture(k);
        }

        String name() {
            return "frames/" + shift.shiftId() + "/" + ShiftFiles.frameName(k) + ".jpg";
        }
    }

    PageAssetsFolder(Path page) {
        this.page = new ViewerLinks(page);
        folder = this.page.files();
    }

    String name() {
        return folder.getFileName().toString();
    }

    boolean hasFrames() {
        return Files.isDirectory(folder.resolve("frames"));
    }

    void clear() {
        page.deleteFiles();
    }

    /** Hidden, like the run's other note of a path on this machine, so that it stays out of an artifact. */
    void noteDataset(Path root) {
        Disk.write(
                folder.resolve(".dataset.js"),
                "receiveDataset("
                        + PageAssembler.json(root.toAbsolutePath().toUri().toASCIIString()) + ");\n");
    }

    /** A script, because a page opened from disk may load those but may not fetch JSON. */
    void write(CasePageData script) {
        Disk.write(
                folder.resolve("cases/" + script.id() + ".js"), "receiveCase(" + PageAssembler.json(script) + ");\n");
    }

    /**
     * Copies, never links: editing a run's picture must not change the dataset's.
     *
     * @param asSeen what the agent got in place of a stored picture
     */
    void carry(Set<PagePicture> pictures, Map<PagePicture, FrameImage> asSeen) {
        pictures.parallelStream().forEach(picture -> {
            Path copy = folder.resolve(picture.name());
            try {
                Disk.makeFolderFor(copy);
                FrameImage seen = asSeen.get(picture);
                Files.write(
                        copy,
                        seen == null ? Files.readAllBytes(picture.source()) : seen.bytes(),
                        StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw Disk.unwritable(copy, e);
            }
        });
    }
}
