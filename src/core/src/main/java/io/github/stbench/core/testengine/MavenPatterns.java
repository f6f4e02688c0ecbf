package io.github.stbench.core.testengine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What {@code -Dtest=Class#a+b} asks of one class.
 *
 * <p>Surefire applies these patterns itself, but sees only what discovery has made. A question's name, or a misspelt one,
 * would run nothing and leave the build green, so discovery has to know them too.
 *
 * @param names the parts after {@code #}
 * @param aimed whether they were given for this class by name, and so must match something in it
 */
record MavenPatterns(List<Glob> names, boolean aimed) {
    static final MavenPatterns NONE = new MavenPatterns(List.of(), false);

    static MavenPatterns of(Class<?> testClass, String testParameter) {
        List<Glob> names = new ArrayList<>();
        boolean aimed = true;
        for (String pattern : testParameter.split(",", -1)) {
            String[] parts = pattern.strip().split("#", 2);
            var classes =
                    new Glob(parts[0].replaceAll("\\.(java|class)$|\\*\\*/", "").replace('/', '.'));
            if (pattern.isBlank() || pattern.strip().startsWith("!") || !covers(classes, testClass)) {
                continue;
            }
            if (parts.length == 1 || parts[1].isBlank()) {
                return NONE;
            }
            aimed &= classes.isExact() && !classes.text().isEmpty();
            Arrays.stream(parts[1].split("\\+", -1))
                    .filter(name -> !name.isBlank())
                    .forEach(name -> names.add(new Glob(name.strip())));
        }
        return new MavenPatterns(names, aimed);
    }

    private static boolean covers(Glob classes, Class<?> testClass) {
        return classes.text().isEmpty() || new Glob("*." + classes.text()).matches("." + testClass.getName());
    }
}
