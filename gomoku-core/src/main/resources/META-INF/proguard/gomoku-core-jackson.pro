# Jackson is optional. Where a program has it, it finds these members by their annotations.
# No name matters, so all of them may be shortened.
-dontwarn com.fasterxml.jackson.annotation.**
-keepattributes RuntimeVisibleAnnotations,Signature
-keep,allowobfuscation @interface com.fasterxml.jackson.annotation.**
-keepclassmembers,allowobfuscation class dev.gomoku.** {
  @com.fasterxml.jackson.annotation.* *;
}

# Nothing but Jackson makes these, and it reads the type of the list's items from its signature.
-keep,allowobfuscation class dev.gomoku.core.support.JsonInput*

# Jackson looks up a record's constructor by the types of its fields, which R8 would narrow.
-keepclassmembers,allowobfuscation class dev.gomoku.** extends java.lang.Record {
  !static <fields>;
  <init>(...);
}
