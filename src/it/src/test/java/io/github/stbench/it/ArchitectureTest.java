package io.github.stbench.it;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.File;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String API = PublicApi.ROOT;

    private static final String JUPITER = API + ".junit.jupiter";
    private static final String LLM = API + ".llm";
    private static final String[] DECLARATIONS = {API, API + ".junit", API + ".episodes", API + ".episodes.junit"};

    private static final String[] PUBLIC_PACKAGES = PublicApi.PACKAGES.toArray(String[]::new);

    private static final JavaClasses PRODUCT = Product.CLASSES;

    @Test
    void dataFlowsOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy(API)
                .layer("core")
                .definedBy(API + ".core..")
                .layer("questions")
                .definedBy(API + ".questions..")
                .layer("simulator")
                .definedBy(API + ".simulator..")
                .layer("importer")
                .definedBy(API + ".importer..")
                .layer("report")
                .definedBy(API + ".report..")
                .layer("jmh")
                .definedBy(API + ".jmh..")
                .layer("bridges")
                .definedBy(API + ".bridges..")
                .layer("sample")
                .definedBy(API + ".sample..")
                .layer("llm")
                .definedBy(API + ".llm..")
                .layer("episodes")
                .definedBy(API + ".episodes..")
                .layer("cli")
                .definedBy(API + ".cli..")
                .layer("junit")
                .definedBy(API + ".junit..")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("core")
                .mayOnlyAccessLayers("api")
                .whereLayer("questions")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("simulator")
                .mayOnlyAccessLayers("api", "core", "questions")
                .whereLayer("report")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("jmh")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("bridges")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("importer")
                .mayOnlyAccessLayers("api", "core", "questions", "bridges")
                .whereLayer("sample")
                .mayOnlyAccessLayers("api")
                .whereLayer("llm")
                .mayOnlyAccessLayers("api", "core", "bridges")
                .whereLayer("episodes")
                .mayOnlyAccessLayers("api", "core", "questions", "simulator", "report", "bridges", "llm")
                .whereLayer("cli")
                .mayOnlyAccessLayers(
                        "api",
                        "core",
                        "questions",
                        "simulator",
                        "importer",
                        "report",
                        "bridges",
                        "jmh",
                        "sample",
                        "llm",
                        "episodes")
                .whereLayer("junit")
                .mayOnlyAccessLayers("api", "core", "report", "jmh")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching(API + ".(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** An agent is handed API types only, so what those cannot hold it cannot reach: no gold, case id or path. */
    @Test
    void theApiKnowsNothingButTheJdkAndNoFiles() {
        classes()
                .that()
                .resideInAPackage(API)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(API, "java..", "javax.imageio..", "org.jspecify..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage(API)
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.nio.file..").or(JavaClass.Predicates.type(File.class)))
                .check(PRODUCT);
    }

    @Test
    void thePublicApiExposesNothingInternal() {
        classes()
                .that()
                .resideInAnyPackage(DECLARATIONS)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(DECLARATIONS)
                        .or(resideInAnyPackage(
                                "java..", "javax..", "org.jspecify..", "org.junit.platform.commons.annotation")))
                .check(PRODUCT);
        assertThat(PRODUCT.that(resideInAnyPackage(JUPITER, LLM)).stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                        .map(JavaClass::getPackageName)
                        .filter(name -> name.startsWith(API)))
                .isNotEmpty()
                .isSubsetOf(PUBLIC_PACKAGES);
    }

    /** A project that has neither must still be able to load everything else. */
    @Test
    void jupiterAndAssertjStayOptional() {
        noClasses()
                .that()
                .resideOutsideOfPackage(JUPITER)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(JUPITER, "org.junit.jupiter..")
                .check(PRODUCT);
        noClasses()
                .that()
                .haveNameNotMatching(".*Assert(ions)?")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("org.assertj..").or(JavaClass.Predicates.simpleNameEndingWith("Assert")))
                .check(PRODUCT);
    }

    @Test
    void publicClassesAreFinal() {
        classes()
                .that()
                .resideInAnyPackage(PUBLIC_PACKAGES)
                .and()
                .arePublic()
                .and()
                .areNotInterfaces()
                .should()
                .haveModifier(JavaModifier.FINAL)
                .check(PRODUCT);
    }

    @Test
    void jmhStaysInItsOwnModule() {
        noClasses()
                .that()
                .resideOutsideOfPackage(API + ".jmh..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.openjdk.jmh..")
                .check(PRODUCT);
    }

    /** On the module path, a package in two jars is an error. */
    @Test
    void noPackageIsSplitBetweenModules() {
        assertThat(PRODUCT.stream()
                        .collect(groupingBy(
                                JavaClass::getPackageName,
                                mapping(
                                        type -> type.getSource()
                                                .orElseThrow()
                                                .getUri()
                                                .toString()
                                                .replaceFirst("[^/]*$", ""),
                                        toSet()))))
                .isNotEmpty()
                .allSatisfy((name, folders) -> assertThat(folders).hasSize(1));
    }

    @Test
    void noTwoTopLevelClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }

    @Test
    void nothingChangesCaseByTheDefaultLocale() {
        noClasses()
                .should()
                .callMethod(String.class, "toLowerCase")
                .orShould()
                .callMethod(String.class, "toUpperCase")
                .check(PRODUCT);
    }
}
