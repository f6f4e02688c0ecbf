package io.github.stbench.core.agent;

import static java.util.stream.Collectors.toSet;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Tells the system properties and variables that may set up an agent from those of the JVM, the build and the shell. */
public final class AgentPropertyFilter {
    private static final Pattern OF_THE_TOOLS = Pattern.compile(
            "(java|javax|jdk|sun|com\\.sun|os|user|file|line|path|native|stdin|stdout|stderr|awt|apple|https?|ftp|jna|jansi|jline"
                    + "|maven|aether|surefire|failsafe|env|library|org\\.gradle|org\\.slf4j|idea|intellij|jacoco|junit|jmh|picocli|stbench)\\..*"
                    + "|(it\\.)?test|basedir|localRepository|(excludedG|g)roups|argLine|forkCount|socks.*");

    private static final Pattern OF_THE_SESSION = Pattern.compile(
            "_|(OLD)?PWD|SHLVL|PATH|HOME|USER(NAME|PROFILE)?|LOGNAME|SHELL|HOSTNAME|TMP(DIR)?|TEMP|DISPLAY|COLUMNS|LINES|CI|STY|WINDOWID"
                    + "|(SSH|TERM|TMUX|XDG|DBUS|ITERM|VSCODE|SLURM|GITHUB|RUNNER|STBENCH|MAVEN|JAVA_MAIN_CLASS).*|.*_VISIBLE_DEVICES"
                    + "|(JAVA_TOOL|JDK_JAVA)_OPTIONS|PYTHONPATH");

    /** A key may be replaced in the middle of a run, and makes no other agent. */
    private static final Pattern SECRET = Pattern.compile("(?i).*([_.-]KEY|APIKEY|TOKEN|SECRET|PASSWORD)");

    private AgentPropertyFilter() {}

    /** The system properties that this JVM was started with, or that the code names: a build tool sets them later. */
    public static Map<String, String> properties(List<Path> code) {
        Set<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-D"))
                .map(option -> option.substring(2).split("=", 2)[0])
                .collect(toSet());
        Map<String, String> properties = allProperties();
        if (!given.containsAll(properties.keySet())) {
            AgentCodeMentionScanner search = new AgentCodeMentionScanner(code);
            properties.keySet().removeIf(name -> !given.contains(name) && !search.contains(name));
        }
        return properties;
    }

    static Map<String, String> allProperties() {
        Map<String, String> properties = new TreeMap<>();
        System.getProperties()
                .stringPropertyNames()
                .forEach(name -> properties.put(name, System.getProperty(name, "")));
        properties.keySet().removeIf(OF_THE_TOOLS.asMatchPredicate().or(SECRET.asMatchPredicate()));
        return properties;
    }

    static Map<String, String> variables() {
        Map<String, String> variables = new TreeMap<>(System.getenv());
        variables.keySet().removeIf(OF_THE_SESSION.asMatchPredicate().or(SECRET.asMatchPredicate()));
        return variables;
    }
}
