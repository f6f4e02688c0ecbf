package io.github.stbench.core.agent;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * With {@code DISPLAY} set, a JVM loads its X11 libraries for the first picture in memory, and fails for good if they are
 * missing. Such a JVM is told that it is headless. One that can open windows is left alone, since an agent may.
 */
public final class HeadlessModeSwitch {
    private static final String PROPERTY = "java.awt.headless";
    private static final List<String> X11_LIBRARIES =
            List.of("libX11.so", "libXext.so", "libXi.so", "libXrender.so", "libXtst.so");

    private HeadlessModeSwitch() {}

    /** Call it before anything makes or decodes a picture. */
    public static void detect() {
        if (System.getenv("DISPLAY") != null
                && System.getProperty(PROPERTY) == null
                && lacksX11(Path.of(System.getProperty("java.home"), "lib"), Path.of("/etc/ld.so.cache"))) {
            System.setProperty(PROPERTY, "true");
        }
    }

    static boolean lacksX11(Path runtimeLibraries, Path linkerCache) {
        if (!Files.exists(runtimeLibraries.resolve("libawt_headless.so"))) {
            return false; // macOS and Windows draw without X11
        }
        if (!Files.exists(runtimeLibraries.resolve("libawt_xawt.so"))) {
            return true;
        }
        try {
            return !X11_LIBRARIES.stream()
                    .allMatch(Files.readString(linkerCache, StandardCharsets.ISO_8859_1)::contains);
        } catch (IOException noCache) {
            return false;
        }
    }
}
