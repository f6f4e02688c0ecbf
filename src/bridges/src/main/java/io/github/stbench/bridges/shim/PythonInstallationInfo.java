package io.github.stbench.bridges.shim;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What an interpreter says of itself. It is asked, since what the path offers may be a version manager's stand-in.
 *
 * @param prefixes of its virtual environment and of the installation behind that
 * @param path where it imports from
 * @param userSite where {@code pip install --user} puts packages, which is under {@code userBase}
 */
record PythonInstallationInfo(
        String executable, String version, List<String> prefixes, List<String> path, String userBase, String userSite) {
    private static final String MARK = "stbench=";
    private static final String QUESTION = String.join(
            "; ",
            "import sys",
            "assert sys.version_info >= (3, 9), 'stbench needs Python 3.9 or later'",
            "sys.path[:] = filter(None, sys.path)",
            "import json, site",
            "print('" + MARK + "' + json.dumps(dict(executable=sys.executable, version=sys.version.split()[0],"
                    + " prefixes=[sys.prefix, sys.base_prefix], path=sys.path, user_base=site.getuserbase(),"
                    + " user_site=site.getusersitepackages())))");
    private static final Pattern DISTRIBUTION = Pattern.compile("([^-]+)-(.+)\\.(dist|egg)-info");

    static PythonInstallationInfo find(Optional<String> named) {
        String python = named.or(() -> Stream.of("python3", "python")
                        .flatMap(name -> ExternalPrograms.find(name).stream())
                        .map(Path::toString)
                        .findFirst())
                .orElseThrow(() -> new BadInputException(
                        "there is no python3 on the PATH; install it, or name one with --python or stbench.python"));
        CapturedCommand asked = CapturedCommand.run(List.of(python, "-c", QUESTION));
        String answer = asked.output()
                .lines()
                .filter(line -> line.startsWith(MARK))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException(python + " does not work as a Python interpreter: " + asked.complaint()));
        return JsonFiles.parse(answer.substring(MARK.length()).getBytes(StandardCharsets.UTF_8), Path.of("python"))
                .as(PythonInstallationInfo.class);
    }

    ShimHostedAgentCode.Installation installation() {
        boolean hasUserSite = path.contains(userSite);
        return new ShimHostedAgentCode.Installation(
                Path.of(executable),
                Stream.concat(prefixes.stream(), Stream.of(userSite).filter(path::contains))
                        .map(Path::of)
                        .toList(),
                hasUserSite ? Map.of("PYTHONUSERBASE", userBase) : Map.of());
    }

    Map<String, String> packages() {
        Map<String, String> versions = new TreeMap<>();
        distributions()
                .map(folder -> DISTRIBUTION.matcher(String.valueOf(folder.getFileName())))
                .filter(Matcher::matches)
                .forEach(found -> versions.putIfAbsent(found.group(1).toLowerCase(Locale.ROOT), found.group(2)));
        return versions;
    }

    /** The user's own folders that it imports from: those of {@code PYTHONPATH} and of {@code pip install -e}. */
    List<Path> sourceFolders() {
        Stream<Path> added = path.stream()
                .map(Path::of)
                .filter(entry -> installation().roots().stream().noneMatch(entry::startsWith));
        Stream<Path> editable = distributions()
                .map(folder -> folder.resolve("direct_url.json"))
                .filter(Files::isRegularFile)
                .map(file -> JsonFiles.document(file).node())
                .filter(origin -> origin.at("/dir_info/editable").asBoolean())
                .map(origin -> origin.path("url").asText())
                .filter(url -> url.startsWith("file:///"))
                .map(url -> Path.of(URI.create(url)));
        return Stream.concat(added, editable)
                .filter(Files::exists)
                .map(Disk::real)
                .distinct()
                .toList();
    }

    private Stream<Path> distributions() {
        return path.stream()
                .map(Path::of)
                .filter(Files::isReadable)
                .flatMap(folder -> Disk.list(folder).stream())
                .filter(entry -> entry.toString().endsWith("-info"));
    }
}
