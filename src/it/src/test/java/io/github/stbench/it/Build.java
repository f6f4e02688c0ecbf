package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** What one run of Maven or Gradle printed and left in its XML reports. */
record Build(Path reports, int exitCode, String log) {
    static final String REPORTS = "target/surefire-reports";

    private static final Pattern COUNT = Pattern.compile("Tests run: \\d+, Failures: (\\d+), Errors: (\\d+)");

    Build isGreen() {
        assertThat(exitCode).as("%s", log).isZero();
        return this;
    }

    Build isRed() {
        assertThat(exitCode).as("%s", log).isNotZero();
        return this;
    }

    Build printed(String... parts) {
        assertThat(log).contains(parts);
        return this;
    }

    List<String> tests(String testClass) throws Exception {
        return testCases(testClass).map(test -> test.getAttribute("name")).toList();
    }

    List<String> failures(String testClass) throws Exception {
        return testCases(testClass)
                .filter(test -> test.getElementsByTagName("failure").getLength()
                                + test.getElementsByTagName("error").getLength()
                        > 0)
                .map(test -> test.getAttribute("name"))
                .toList();
    }

    /** The failures and errors in Maven's last count, which is what turns a build red. */
    int failuresCounted() {
        return COUNT.matcher(log)
                .results()
                .reduce((earlier, later) -> later)
                .map(count -> Integer.parseInt(count.group(1)) + Integer.parseInt(count.group(2)))
                .orElseThrow();
    }

    /** The text of one test's failure. */
    String failure(String testClass, String test) throws Exception {
        return testCases(testClass)
                .filter(element -> element.getAttribute("name").equals(test))
                .findFirst()
                .orElseThrow()
                .getTextContent();
    }

    /** The arguments of the command that a failure advises, which begins with a build tool's name. */
    String[] advised(String tool) {
        String command = log.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(tool + " test "))
                .findFirst()
                .orElseThrow();
        return command.substring(tool.length() + 1).split(" ", -1);
    }

    private Stream<Element> testCases(String testClass) throws Exception {
        String name = "com.example." + testClass;
        NodeList nodes = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(reports.resolve("TEST-" + name + ".xml").toFile())
                .getElementsByTagName("testcase");
        List<Element> tests = IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
        assertThat(tests)
                .allSatisfy(test -> assertThat(test.getAttribute("classname")).isEqualTo(name));
        return tests.stream();
    }
}
