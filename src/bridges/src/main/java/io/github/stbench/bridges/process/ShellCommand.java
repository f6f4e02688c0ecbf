package io.github.stbench.bridges.process;

import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.system.CodeHash;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A command line that a user typed, and the folder from which it names files. */
public record ShellCommand(String text, Path folder) {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|[^\\s;&|<>()]+");

    /** The program and arguments that have the system's shell run it. */
    public List<String> argv() {
        return Programs.WINDOWS ? List.of("cmd", "/c", text) : List.of("/bin/sh", "-c", text);
    }

    /** All we know of its code is the files that it names. */
    public String code() {
        return CodeHash.of(
                WORD.matcher(text)
                        .results()
                        .flatMap(word -> file(word, folder).stream())
                        .toList(),
                file -> true);
    }

    /** The same command for another folder. Words with a dot or slash that name a file only here get their full path. */
    public ShellCommand movedTo(Path other) {
        String anchored = WORD.matcher(text)
                .replaceAll(word -> Matcher.quoteReplacement(file(word, folder)
                        .filter(file -> word.group().matches(".*[./].*")
                                && file(word, other).isEmpty())
                        .map(Text::quoted)
                        .orElse(word.group())));
        return new ShellCommand(anchored, other);
    }

    private static Optional<Path> file(MatchResult word, Path folder) {
        // The shell expands a tilde only outside quotes.
        String text = word.group().startsWith("~/") ? UserPath.expand(word.group()) : word.group();
        File named = new File(text.replaceAll("^[\"']|[\"']$", ""));
        return Optional.of(named.isAbsolute() ? named : new File(folder.toFile(), named.getPath()))
                .filter(File::isFile)
                .map(File::toPath);
    }
}
