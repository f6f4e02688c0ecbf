package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.github.stbench.core.Disk;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https://)([^)#]*)(?:#([^)]+))?\\)");
    private static final Pattern CODE = Pattern.compile("(?ms)^```.*?^```");

    static Stream<Path> pages() {
        return Stream.of(Project.ROOT, Project.ROOT.resolve("docs"))
                .flatMap(folder -> Disk.list(folder).stream())
                .filter(file -> file.toString().endsWith(".md"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) {
        LINK.matcher(prose(page)).results().forEach(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("the headings of %s", target).contains(link.group(2));
            }
        });
    }

    @Test
    void theReadmeListsEveryPageOfAShortManual() {
        String readme = prose(Project.ROOT.resolve("README.md"));
        String contents = readme.substring(readme.indexOf("## The manual"));
        assertThat(pages().filter(page -> page.getParent().endsWith("docs")))
                .hasSizeBetween(1, 30)
                .allSatisfy(page -> assertThat(contents).contains("(docs/" + page.getFileName() + ")"));
    }

    /** As GitHub makes them. */
    private static Stream<String> anchors(Path page) {
        return prose(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'));
    }

    private static String prose(Path page) {
        return CODE.matcher(contentOf(page.toFile(), StandardCharsets.UTF_8)).replaceAll("");
    }
}
