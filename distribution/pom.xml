<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gomoku</groupId>
    <artifactId>gomoku-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>distribution</artifactId>
  <name>Gomoku distribution</name>
  <description>The gomoku command as an archive to unpack.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <archive.name>gomoku-${project.version}</archive.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gomoku</groupId>
      <artifactId>gomoku-cli</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>gomoku</finalName>
    <plugins>
      <plugin>
        <!-- A jar of no classes, whose manifest names the others. -->
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.gomoku.cli.Main</mainClass>
              <addClasspath>true</addClasspath>
            </manifest>
            <manifestEntries>
              <Add-Exports>java.base/jdk.internal.module</Add-Exports>
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>completion</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.gomoku.cli.Completion</argument>
                <argument>${project.build.directory}/gomoku.bash</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <configuration>
          <descriptors>
            <descriptor>src/assembly/archive.xml</descriptor>
          </descriptors>
          <finalName>${archive.name}</finalName>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <systemPropertyVariables>
            <gomoku.version>${project.version}</gomoku.version>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A brain as a Windows program: see docs/protocol.md. -->
      <id>windows</id>
      <properties>
        <brain.name>gomoku</brain.name>
        <brain.strategy>engine</brain.strategy>
        <brain.jars>${project.build.directory}/no-more-jars</brain.jars>
        <brain.runtime>${project.build.directory}/no-runtime</brain.runtime>
        <brain.program>${project.build.directory}/pbrain-${brain.name}.exe</brain.program>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>com.akathist.maven.plugins.launch4j</groupId>
            <artifactId>launch4j-maven-plugin</artifactId>
            <version>2.6.0</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>launch4j</goal>
                </goals>
                <configuration>
                  <headerType>console</headerType>
                  <outfile>${brain.program}</outfile>
                  <dontWrapJar>true</dontWrapJar>
                  <jar>gomoku-cli-${project.version}.jar</jar>
                  <classPath>
                    <mainClass>dev.gomoku.cli.Main</mainClass>
                    <addDependencies>false</addDependencies>
                    <preCp>%EXEDIR%\*.jar</preCp>
                  </classPath>
                  <cmdLine>brain ${brain.strategy}</cmdLine>
                  <!-- The launcher's own errors then are lines of the protocol, which a referee shows. -->
                  <errTitle>ERROR pbrain-${brain.name}</errTitle>
                  <jre>
                    <!-- Of the programs in a zip, Piskvork may start the first by name, and jre comes before pbrain. -->
                    <path>runtime;jre;%JAVA_HOME%;%PATH%</path>
                    <minVersion>17</minVersion>
                    <!-- As lib/java.sh starts a brain. The export lets it load the vector module quietly. -->
                    <opts>
                      <opt>-Xshare:auto -XX:-UsePerfData -Dfile.encoding=UTF-8 -Xlog:disable -XX:-PrintWarnings</opt>
                      <opt>-XX:+UseSerialGC -Xmn8m</opt>
                      <opt>--add-exports=java.base/jdk.internal.module=ALL-UNNAMED</opt>
                    </opts>
                  </jre>
                  <messages>
                    <!-- Launch4j gives this message for a missing Java too, and adds the version. -->
                    <jreVersionErr>Java is missing or too old. Install it, set JAVA_HOME, or put it in a folder named runtime beside this program. The oldest version that will do is</jreVersionErr>
                  </messages>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>windows</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors combine.self="override">
                    <descriptor>src/assembly/windows.xml</descriptor>
                  </descriptors>
                  <finalName>${brain.name}</finalName>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
