package dev.gomoku.checks;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Stopwatch;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.protocol.Brain;
import dev.gomoku.arena.Match;
import dev.gomoku.core.Game;
import dev.gomoku.demo.Demo;
import dev.gomoku.testkit.WinCheckContract;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The structure that docs/architecture.md describes. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/dev/gomoku/checks/"))
          .importPackages("dev.gomoku");
  private static final String CORE = "dev.gomoku.core..";
  private static final String AI = "dev.gomoku.ai..";
  private static final String[] EXPORTED =
      ModuleFinder.of(
              Stream.of(Game.class, Engine.class, Match.class, WinCheckContract.class, Demo.class)
                  .map(Project::jarOf)
                  .toArray(Path[]::new))
          .findAll()
          .stream()
          .flatMap(module -> module.descriptor().exports().stream())
          .filter(exports -> !exports.isQualified())
          .map(Exports::source)
          .toArray(String[]::new);

  @Test
  void dependenciesPointOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("core")
        .definedBy(CORE)
        .layer("ai")
        .definedBy(AI)
        .layer("testkit")
        .definedBy("dev.gomoku.testkit..")
        .layer("arena")
        .definedBy("dev.gomoku.arena..")
        .layer("demo")
        .definedBy("dev.gomoku.demo..")
        .layer("cli")
        .definedBy("dev.gomoku.cli..")
        .whereLayer("core")
        .mayNotAccessAnyLayer()
        .whereLayer("ai")
        .mayOnlyAccessLayers("core")
        .whereLayer("testkit")
        .mayOnlyAccessLayers("core", "ai")
        .whereLayer("arena")
        .mayOnlyAccessLayers("core", "ai")
        .whereLayer("demo")
        .mayOnlyAccessLayers("core", "ai")
        .whereLayer("cli")
        .mayOnlyAccessLayers("core", "ai", "arena", "demo")
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.gomoku.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void theCoreHasNoThreads() {
    noClasses()
        .that()
        .resideInAPackage(CORE)
        .should()
        .dependOnClassesThat(
            assignableTo(Thread.class)
                .or(assignableTo(Executor.class))
                .or(assignableTo(Future.class))
                .or(assignableTo(Timer.class)))
        .orShould()
        .callMethodWhere(named("parallel", "parallelStream", "parallelSort"))
        .check(CLASSES);
  }

  @Test
  void theCoreHasNoClock() {
    noClasses()
        .that()
        .resideInAPackage(CORE)
        .should()
        .callMethodWhere(named("nanoTime", "currentTimeMillis", "now"))
        .orShould()
        .dependOnClassesThat(
            belongToAnyOf(Clock.class, Date.class, Calendar.class, Stopwatch.class))
        .check(CLASSES);
  }

  @Test
  void onlyTheCoresRecordsDoInputAndOutput() {
    noClasses()
        .that()
        .resideInAPackage(CORE)
        .and()
        .resideOutsideOfPackage("dev.gomoku.core.records..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("java.io..", "java.nio..", "java.net..", "com.google.common.io.."))
        .check(CLASSES);
  }

  @Test
  void onlyABrainTouchesTheStandardStreams() {
    noClasses()
        .that()
        .resideInAnyPackage(CORE, AI)
        .and()
        .doNotBelongToAnyOf(Brain.class)
        .should(ACCESS_STANDARD_STREAMS)
        .check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dev.gomoku.demo..", "dev.gomoku.cli.."})
  void aProgramUsesOnlyWhatIsExported(String program) {
    noClasses()
        .that()
        .resideInAPackage(program)
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.gomoku..")
                .and(not(resideInAPackage(program)))
                .and(not(resideInAnyPackage(EXPORTED))))
        .check(CLASSES);
  }

  @Test
  void theDemosStateKnowsNoToolkit() {
    noClasses()
        .that()
        .resideInAPackage("dev.gomoku.demo.play")
        .should()
        .dependOnClassesThat(resideInAnyPackage("java.awt..", "javax.swing.."))
        .check(CLASSES);
  }

  @Test
  void theApiShowsOnlyTheJdkItselfAndJqwik() {
    DescribedPredicate<JavaClass> allowed =
        resideInAnyPackage(EXPORTED).or(resideInAnyPackage("java..", "net.jqwik.api"));
    List<JavaMember> api =
        CLASSES.that(resideInAnyPackage(EXPORTED)).stream()
            .filter(ArchitectureTest::isVisible)
            .flatMap(type -> type.getMembers().stream())
            .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
            .toList();

    assertThat(api)
        .isNotEmpty()
        .allSatisfy(
            member ->
                assertThat(member.getAllInvolvedRawTypes())
                    .as(member.getFullName())
                    .allMatch(type -> type.isPrimitive() || allowed.test(type)));
  }

  private static boolean isVisible(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
  }

  private static DescribedPredicate<JavaMethodCall> named(String... names) {
    Set<String> set = Set.of(names);
    return DescribedPredicate.describe("it is one of " + set, call -> set.contains(call.getName()));
  }
}
