package io.github.stbench.core;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds secrets by the words before them, as in {@code --api-key VALUE}, or by the prefix that their issuer gives them. */
final class SecretPatterns {
    /** No value starts as a variable, a mark or an option does, nor as JSON does after a closing quote. */
    private static final String FIRST = "[\\w/+.!@#%^*~]";

    private static final String QUOTE = "\\\\?[\"']";
    private static final String NEW_WORD = "(?:(?<![\\p{Alnum}+/])|(?<=\\\\[nrt]))";
    private static final String KEY = "(?:key|token)";
    private static final String PASSWORD = "(?:secret|password|passwd|passphrase)";
    private static final String CREDENTIAL = "(?:api[_-]?key|(?:access|auth|hf)[_-]?token|" + PASSWORD + ")";

    /** The secret is the last group that matched. Looking for a clue first is much quicker than the pattern. */
    private record Rule(List<String> clues, Pattern pattern) {
        Rule(String clues, String pattern) {
            this(List.of(clues.split(" ", -1)), Pattern.compile(pattern));
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule("key= token=", "(?i)" + KEY + "=" + value(8)),
            new Rule("secret= password= passwd= passphrase=", "(?i)" + PASSWORD + "=" + value(1)),
            new Rule("--", "(?i)--[\\w-]{0,40}" + KEY + " +" + value(8)),
            new Rule("--", "(?i)--[\\w-]{0,40}" + PASSWORD + " +" + value(1)),
            new Rule(
                    "api _token -token secret passw passphrase",
                    "(?i)" + CREDENTIAL + "(?:: +|" + QUOTE + ": *(?=" + QUOTE + "))" + value(8)),
            new Rule("bearer", "Bearer +" + value(16)),
            new Rule("authorization:", "(?i)authorization: *(?:basic|bearer|token) +" + value(8)),
            new Rule("://", "://[^\\s/:@\"'\\\\]*:(" + FIRST + "[^\\s/@\"'\\\\]*)@"),
            new Rule(
                    "sk- hf_ ghp_ gho_ ghs_ github_pat_ glpat- gsk_ xox aiza akia",
                    NEW_WORD
                            + "((?:sk-|github_pat_|glpat-|xox[bp]-|AIza)[\\w-]{20,}|(?:hf|gh[pos]|gsk)_\\p{Alnum}{30,}|AKIA[A-Z0-9]{16}\\b)"));

    private SecretPatterns() {}

    static String replace(String text, UnaryOperator<String> standIn) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        String replaced = text;
        for (Rule rule : RULES) {
            if (rule.clues().stream().anyMatch(lowerCase::contains)) {
                replaced = rule.pattern()
                        .matcher(replaced)
                        .replaceAll(match -> Matcher.quoteReplacement(hidden(match, standIn)));
            }
        }
        return replaced;
    }

    private static String hidden(MatchResult match, UnaryOperator<String> standIn) {
        int secret = match.groupCount();
        while (match.start(secret) < 0) {
            secret--;
        }
        return match.group().substring(0, match.start(secret) - match.start())
                + standIn.apply(match.group(secret))
                + match.group().substring(match.end(secret) - match.start());
    }

    /** In quotes, or up to the end of the word. It never takes in a quote or a backslash, which would spoil JSON. */
    private static String value(int shortest) {
        String rest = "{" + (shortest - 1) + ",})";
        return "(?:" + QUOTE + "(" + FIRST + "[^\"'\\\\\\n]" + rest + "|(" + FIRST + "[^\\s\"'\\\\;&|<>(),]" + rest
                + ")";
    }
}
