# The XML parser is loaded by name, so that a platform without one can do without it.
-keep class dev.gomoku.core.records.rif.XmlFields { <init>(); }
