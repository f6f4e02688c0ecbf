package io.github.stbench.report.ci;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.report.text.FigureFormat;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A run as JUnit's XML: a suite for each place with a test for each question, and one for the gates. */
public final class JunitXml {
    private static final int MOST_LINES = 100;

    private final XMLStreamWriter xml;
    private final String title;

    private JunitXml(XMLStreamWriter xml, String title) {
        this.xml = xml;
        this.title = title;
    }

    private interface Suites {
        void writeTo(JunitXml document) throws XMLStreamException;
    }

    public static String of(StoredRun run, List<GateVerdict> verdicts) {
        return document(FigureFormat.title(run.results().identity()), document -> document.write(run, verdicts));
    }

    /** For a benchmark that came to no results. */
    public static String ofFailure(String title, String cause) {
        return document(
                title,
                document -> document.suite("run", List.of(new TestCase("run", "run", Map.of(), "error", cause))));
    }

    private static String document(String title, Suites suites) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            JunitXml document = new JunitXml(xml, title);
            xml.writeStartDocument("UTF-8", "1.0");
            document.open("testsuites", "name", "SpatiotemporalBench: " + title);
            suites.writeTo(document);
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private void write(StoredRun run, List<GateVerdict> verdicts) throws XMLStreamException {
        Map<String, List<CaseResult>> byPlace =
                run.cases().stream().collect(groupingBy(result -> result.info().layout(), TreeMap::new, toList()));
        for (Map.Entry<String, List<CaseResult>> place : byPlace.entrySet()) {
            suite(
                    place.getKey(),
                    place.getValue().stream().flatMap(JunitXml::testsOf).toList());
        }
        if (!verdicts.isEmpty()) {
            suite("gates", verdicts.stream().map(JunitXml::testOf).toList());
        }
    }

    /** @param outcome the element that says what is wrong, or empty for a pass */
    private record TestCase(String group, String name, Map<String, String> properties, String outcome, String text) {}

    /** A name holds no score, so that a server can follow the test from build to build. */
    private static Stream<TestCase> testsOf(CaseResult result) {
        String group = result.info().layout() + "." + result.info().robot();
        if (!result.finished()) {
            return Stream.of(new TestCase(group, "case " + result.info().id(), Map.of(), "error", result.status()));
        }
        return result.questions().stream()
                .map(question -> new TestCase(
                        group,
                        question.row().family() + ": " + question.gist() + " ["
                                + question.row().key() + "]",
                        new TreeMap<>(Map.of(
                                "score", Text.fixed(question.row().score(), 3),
                                "catastrophe", String.valueOf(question.row().catastrophe()))),
                        question.fault().isPresent() ? "error" : "",
                        question.line()
                                + question.fault()
                                        .map(fault -> "; " + Text.describe(fault))
                                        .orElse("")));
    }

    private static TestCase testOf(GateVerdict verdict) {
        String outcome = switch (verdict.status()) {
            case PASSED -> "";
            case FAILED -> "failure";
            case SKIPPED, RECORDED -> "skipped";
        };
        return new TestCase(
                "gates",
                verdict.subject(),
                Map.of(),
                outcome,
                outcome.equals("failure") ? verdict.message() : String.join("; ", verdict.findings()));
    }

    private void suite(String name, List<TestCase> tests) throws XMLStreamException {
        Function<String, String> count = outcome -> String.valueOf(
                tests.stream().filter(test -> test.outcome.equals(outcome)).count());
        open(
                "testsuite",
                "name",
                title + ": " + name,
                "tests",
                String.valueOf(tests.size()),
                "failures",
                count.apply("failure"),
                "errors",
                count.apply("error"),
                "skipped",
                count.apply("skipped"));
        for (TestCase test : tests) {
            open("testcase", "classname", test.group, "name", test.name);
            if (!test.properties.isEmpty()) {
                open("properties");
                for (Map.Entry<String, String> property : test.properties.entrySet()) {
                    open("property", "name", property.getKey(), "value", property.getValue());
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            open(test.outcome.isEmpty() ? "system-out" : test.outcome);
            xml.writeCharacters(test.text
                    .lines()
                    .limit(MOST_LINES)
                    .map(line -> Text.oneLine(line, 2000))
                    .collect(joining("\n")));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void open(String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters(element.startsWith("test") ? "\n" : "");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], Text.oneLine(attributes[i + 1], 400));
        }
    }
}
