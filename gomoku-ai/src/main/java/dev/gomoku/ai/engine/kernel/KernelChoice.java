package dev.gomoku.ai.engine.kernel;

import java.util.Optional;

/** Chooses, once in a JVM, between the vector kernels and the scalar ones. */
public final class KernelChoice {
  private static final String SWITCH = "gomoku.vector";
  private static final String VECTOR_FAMILY = "dev.gomoku.ai.engine.kernel.simd.VectorFamily";
  private static final String A_VECTOR_CLASS = "jdk.incubator.vector.VectorShape";

  /** A class of its own, as loading the Vector API takes time that only a caller should pay. */
  private static final class Chosen {
    static final KernelFamily FAMILY =
        mayBeVector()
            ? vectorFamily().filter(KernelFamily::suitsProcessor).orElse(KernelFamily.SCALAR)
            : KernelFamily.SCALAR;
  }

  private KernelChoice() {}

  public static KernelFamily family() {
    return Chosen.FAMILY;
  }

  /** A quick test. If it fails, the {@link #family} is the scalar one. */
  public static boolean mayBeVector() {
    return Boolean.parseBoolean(System.getProperty(SWITCH, "true"))
        && compilesVectors()
        && hasVectorModule();
  }

  /** Without HotSpot's optimising compiler the Vector API is far slower than scalar code. */
  private static boolean compilesVectors() {
    String mode = System.getProperty("java.vm.info", "");
    return System.getProperty("java.vm.name", "").contains("Server VM")
        && !mode.contains("interpreted")
        && !mode.contains("emulated-client");
  }

  private static boolean hasVectorModule() {
    try {
      Class.forName(A_VECTOR_CLASS, false, KernelChoice.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  /** Returns the vector kernels if their module is present, whether or not they are fast here. */
  static Optional<KernelFamily> vectorFamily() {
    return hasVectorModule() ? load() : Optional.empty();
  }

  private static Optional<KernelFamily> load() {
    try {
      Class<?> family = Class.forName(VECTOR_FAMILY);
      return Optional.of(family.asSubclass(KernelFamily.class).getConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError unusable) {
      // A later Java may change the incubating API.
      return Optional.empty();
    }
  }
}
