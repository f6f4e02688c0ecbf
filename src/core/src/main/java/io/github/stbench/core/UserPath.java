package io.github.stbench.core;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A path as a user wrote it. No shell expands the {@code ~} in a setting, in quotes, or in {@code --out=~/runs}. */
public final class UserPath {
    private static final Pattern TILDE =
            Pattern.compile("~([A-Za-z_][\\w.-]*)?(?=$|/|" + Pattern.quote(File.separator) + ")");

    private UserPath() {}

    /**
     * The path, with a leading {@code ~} read as the home folder.
     *
     * @throws BadInputException if it starts with another user's home, as in {@code ~ann/runs}
     */
    public static Path of(String typed) {
        return Path.of(expand(typed));
    }

    /** The same for text that need not be a path, such as a program's name. Any other text is returned as it is. */
    public static String expand(String typed) {
        Matcher tilde = TILDE.matcher(typed);
        if (!tilde.lookingAt()) {
            return typed;
        }
        String user = tilde.group(1);
        if (user != null && !user.equals(System.getProperty("user.name"))) {
            throw new BadInputException("the home folder in \"" + Text.oneLine(typed, 200)
                    + "\" is another user's; write the path in full, or start it with ./ if " + tilde.group()
                    + " is a name");
        }
        return home() + typed.substring(tilde.end());
    }

    /** What a shell means by {@code ~}. The JVM ignores {@code HOME}, and has "?" for a user without an account. */
    public static Path home() {
        String variable = File.separatorChar == '/' ? System.getenv("HOME") : null;
        return Path.of(variable == null || variable.isBlank() ? System.getProperty("user.home") : variable);
    }
}
