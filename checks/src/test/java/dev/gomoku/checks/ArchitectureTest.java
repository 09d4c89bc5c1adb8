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
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Stopwatch;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.Traverser;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.protocol.Brain;
import dev.gomoku.arena.Match;
import dev.gomoku.core.Game;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.Bundle;
import dev.gomoku.core.support.FileKind;
import dev.gomoku.core.support.TemporaryFiles;
import dev.gomoku.demo.Demo;
import dev.gomoku.swing.BoardPanel;
import dev.gomoku.testkit.WinCheckContract;
import java.io.IOException;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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
              Stream.of(
                      Game.class,
                      Engine.class,
                      Match.class,
                      WinCheckContract.class,
                      BoardPanel.class,
                      Demo.class)
                  .map(Project::jarOf)
                  .toArray(Path[]::new))
          .findAll()
          .stream()
          .flatMap(module -> module.descriptor().exports().stream())
          .filter(exports -> !exports.isQualified())
          .map(Exports::source)
          .toArray(String[]::new);

  private static final String ENGINE = "dev.gomoku.ai.engine..";
  private static final String PLAYERS = "dev.gomoku.ai.players..";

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
        .layer("swing")
        .definedBy("dev.gomoku.swing..")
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
        .whereLayer("swing")
        .mayOnlyAccessLayers("core")
        .whereLayer("demo")
        .mayOnlyAccessLayers("core", "ai", "swing")
        .whereLayer("cli")
        .mayOnlyAccessLayers("core", "ai", "arena", "swing", "demo")
        .check(CLASSES);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void neitherTheExportedPackagesNorTheOthersFormACycle(boolean exported) {
    slices()
        .assignedFrom(
            slicedBy(
                name ->
                    List.of(EXPORTED).contains(name) == exported && !isProgram(name) ? name : ""))
        .should()
        .beFreeOfCycles()
        .check(CLASSES);
  }

  /** The command's own package is its entry point, as an exported one is a library's. */
  private static boolean isProgram(String name) {
    return name.equals("dev.gomoku.cli");
  }

  @Test
  void theEngineKnowsOnlyTheCore() {
    noClasses()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .dependOnClassesThat(resideInAPackage(AI).and(not(resideInAPackage(ENGINE))))
        .check(CLASSES);
  }

  @Test
  void playersUseOnlyTheApisInterfacesAndWhatIsNotMadeOfPlayers() {
    Set<JavaClass> users = usersOf(PLAYERS);
    DescribedPredicate<JavaClass> madeOfPlayers =
        DescribedPredicate.describe(
            "are made of players", type -> !type.isInterface() && users.contains(type));
    noClasses()
        .that()
        .resideInAPackage(PLAYERS)
        .should()
        .dependOnClassesThat(
            resideInAPackage(AI).and(not(resideInAPackage(PLAYERS))).and(madeOfPlayers))
        .check(CLASSES);
  }

  /** Returns the classes of some packages, and all that use them, however indirectly. */
  private static Set<JavaClass> usersOf(String packages) {
    Traverser<JavaClass> backwards =
        Traverser.forGraph(
            type ->
                type.getDirectDependenciesToSelf().stream()
                    .map(Dependency::getOriginClass)
                    .toList());
    return ImmutableSet.copyOf(backwards.breadthFirst(CLASSES.that(resideInAPackage(packages))));
  }

  @Test
  void noTwoClassesOfTheAiInDifferentPackagesUseEachOther() {
    SetMultimap<JavaClass, JavaClass> uses = HashMultimap.create();
    for (JavaClass type : CLASSES.that(resideInAPackage(AI))) {
      type.getDirectDependenciesFromSelf()
          .forEach(
              used ->
                  uses.put(topLevel(type), topLevel(used.getTargetClass().getBaseComponentType())));
    }

    assertThat(uses.entries())
        .filteredOn(use -> !use.getKey().getPackageName().equals(use.getValue().getPackageName()))
        .isNotEmpty()
        .noneMatch(use -> uses.containsEntry(use.getValue(), use.getKey()));
  }

  private static JavaClass topLevel(JavaClass type) {
    return type.getEnclosingClass().map(ArchitectureTest::topLevel).orElse(type);
  }

  @Test
  void theNetworkDoesNotKnowTheSearch() {
    noClasses()
        .that()
        .resideInAnyPackage("..engine.network..", "..engine.kernel..", "..engine.weights")
        .should()
        .dependOnClassesThat(resideInAPackage("..engine.search"))
        .check(CLASSES);
  }

  @Test
  void theWorkedExampleUsesOnlyWhatUsersCan() {
    noClasses()
        .that()
        .resideInAPackage("..players.mcts")
        .should()
        .dependOnClassesThat(
            not(resideInAnyPackage(EXPORTED))
                .and(not(resideInAnyPackage("java..", "org.jspecify..", "..players.mcts"))))
        .check(CLASSES);
  }

  @Test
  void onlyTheVectorKernelsKnowTheirModule() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..simd")
        .should()
        .dependOnClassesThat(resideInAnyPackage("jdk.incubator..", "..simd"))
        .check(CLASSES);
  }

  @Test
  void noClassNameIsUsedTwice() {
    assertThat(CLASSES)
        .filteredOn(JavaClass::isTopLevelClass)
        .extracting(JavaClass::getSimpleName)
        .filteredOn(name -> !name.equals("package-info"))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      classes = {Game.class, Engine.class, Match.class, WinCheckContract.class, BoardPanel.class})
  void aJavadocJarShowsOnlyExportedPackages(Class<?> fromLibrary) throws IOException {
    Path jar = Project.jarOf(fromLibrary);
    Path javadoc = Path.of(jar.toString().replaceFirst("(\\.jar)?$", "-javadoc.jar"));
    assumeTrue(Files.exists(javadoc), "only a full build makes Javadoc jars");
    try (ZipFile pages = new ZipFile(javadoc.toFile())) {
      assertThat(
              pages.stream()
                  .map(ZipEntry::getName)
                  .filter(name -> name.endsWith("/package-summary.html")))
          .map(
              name ->
                  name.substring(name.indexOf('/') + 1, name.lastIndexOf('/')).replace('/', '.'))
          .contains(fromLibrary.getPackageName())
          .isSubsetOf(EXPORTED);
    }
  }

  /** Takes a function from a package's name to its slice's, or to "" for none. */
  private static SliceAssignment slicedBy(UnaryOperator<String> sliceOf) {
    return new SliceAssignment() {
      @Override
      public SliceIdentifier getIdentifierOf(JavaClass type) {
        String slice =
            type.getPackageName().startsWith("dev.gomoku")
                ? sliceOf.apply(type.getPackageName())
                : "";
        return slice.isEmpty() ? SliceIdentifier.ignore() : SliceIdentifier.of(slice);
      }

      @Override
      public String getDescription() {
        return "packages";
      }
    };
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
        .and()
        .doNotBelongToAnyOf(AtomicFile.class, Bundle.class, FileKind.class, TemporaryFiles.class)
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("java.io..", "java.nio..", "java.net..", "com.google.common.io..")
                .and(not(resideInAPackage("java.nio.charset"))))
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
  void aProgramUsesOnlyWhatIsExportedAndThePlumbing(String program) {
    noClasses()
        .that()
        .resideInAPackage(program)
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.gomoku..")
                .and(not(resideInAnyPackage(program, "dev.gomoku.core.support")))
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
