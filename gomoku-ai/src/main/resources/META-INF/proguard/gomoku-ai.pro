# Rules for R8, which finds them in this jar.

# Android lacks these. The code that uses them first checks that they exist.
-dontwarn java.lang.Module
-dontwarn java.lang.ProcessHandle
-dontwarn java.lang.ProcessHandle$Info
-dontwarn jdk.incubator.vector.**

# The vector kernels are loaded by name, and only where their module exists. Keeping them whole
# also stops R8 from merging them into classes that Android does load.
-keep class dev.gomoku.ai.engine.kernel.simd.** { *; }

# EnumMap and EnumSet call this by reflection.
-keepclassmembers,allowoptimization enum dev.gomoku.** {
  public static **[] values();
}

# Nothing else needs a rule. R8 follows ServiceLoader.load to the providers in META-INF/services,
# and the weights are read by an absolute name, which holds when classes are renamed.
