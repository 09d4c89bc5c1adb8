<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>windows</id>
  <formats>
    <format>zip</format>
  </formats>
  <!-- Piskvork and Gomocup look for the program at the top. -->
  <includeBaseDirectory>false</includeBaseDirectory>

  <files>
    <file>
      <source>${brain.program}</source>
    </file>
    <file>
      <source>${project.basedir}/../LICENSE</source>
    </file>
    <file>
      <source>src/main/THIRD-PARTY.txt</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${brain.jars}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>*.jar</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${brain.runtime}</directory>
      <outputDirectory>runtime</outputDirectory>
    </fileSet>
  </fileSets>

  <!-- Only what a brain loads, since Gomocup must approve a zip of over 8 MB. -->
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>dev.gomoku:gomoku-core</include>
        <include>dev.gomoku:gomoku-ai</include>
        <include>dev.gomoku:gomoku-arena</include>
        <include>dev.gomoku:gomoku-cli</include>
        <include>com.google.guava:guava</include>
        <include>com.google.guava:failureaccess</include>
        <include>com.github.albfernandez:juniversalchardet</include>
        <include>info.picocli:picocli</include>
        <include>org.slf4j:*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
