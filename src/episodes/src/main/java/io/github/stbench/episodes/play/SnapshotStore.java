package io.github.stbench.episodes.play;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.episodes.RoboException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * Where the pictures that a brain asks for go.
 *
 * @param shown the brain's own folder
 * @param kept the trial's, if it keeps them
 */
public record SnapshotStore(Path shown, Optional<Path> kept) {
    /** Returns the picture's name. */
    String keep(int number, byte[] jpeg) {
        String name = String.format(Locale.ROOT, "obs_%03d_front.jpg", number);
        kept.ifPresent(folder -> Disk.write(folder.resolve(name), jpeg));
        return name;
    }

    /** For a brain that can be given a picture only as a file. */
    Path show(String name, byte[] jpeg) {
        try {
            Disk.write(shown.resolve(name), jpeg);
        } catch (BadInputException spoiltByTheBrain) {
            throw new RoboException(String.valueOf(spoiltByTheBrain.getMessage()));
        }
        return shown.resolve(name);
    }
}
