package io.github.stbench.it;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String API = "io.github.stbench";

    /** All that users may program against. */
    private static final String[] PUBLIC_PACKAGES = {API, API + ".junit"};

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages(API);

    @Test
    void dataFlowsOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy(API)
                .layer("core")
                .definedBy(API + ".core..")
                .layer("simulator")
                .definedBy(API + ".simulator..")
                .layer("report")
                .definedBy(API + ".report..")
                .layer("jmh")
                .definedBy(API + ".jmh..")
                .layer("bridges")
                .definedBy(API + ".bridges..")
                .layer("sample")
                .definedBy(API + ".sample..")
                .layer("cli")
                .definedBy(API + ".cli..")
                .layer("junit")
                .definedBy(API + ".junit..")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("core")
                .mayOnlyAccessLayers("api")
                .whereLayer("simulator")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("report")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("jmh")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("bridges")
                .mayOnlyAccessLayers("api", "core")
                .whereLayer("sample")
                .mayOnlyAccessLayers("api")
                .whereLayer("cli")
                .mayOnlyAccessLayers("api", "core", "simulator", "report", "bridges", "jmh", "sample")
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
                .resideInAnyPackage(PUBLIC_PACKAGES)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(PUBLIC_PACKAGES)
                        .or(resideInAnyPackage(
                                "java..", "javax..", "org.jspecify..", "org.junit.platform.commons.annotation")))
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
