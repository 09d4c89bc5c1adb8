<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>npm</id>
  <formats>
    <format>tgz</format>
  </formats>
  <baseDirectory>package</baseDirectory>
  <files>
    <file>
      <source>src/assembly/package.json</source>
      <filtered>true</filtered>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>src/assembly/README.md</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>src/assembly/THIRD-PARTY.txt</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../LICENSE</source>
      <fileMode>0644</fileMode>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/package</directory>
      <outputDirectory/>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
