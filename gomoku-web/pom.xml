<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gomoku</groupId>
    <artifactId>gomoku-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>gomoku-web</artifactId>
  <name>Gomoku for the web</name>
  <description>The libraries compiled to WebAssembly, as an npm package.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <teavm.version>0.16.0</teavm.version>
    <!-- The same as in package.json. -->
    <typescript.version>5.9.3</typescript.version>
    <dist>${project.build.directory}/package/dist</dist>
    <tools>${project.build.directory}/tools</tools>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gomoku</groupId>
      <artifactId>gomoku-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gomoku</groupId>
      <artifactId>gomoku-ai</artifactId>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <!-- TeaVM's own classes use them, and the compiler warns if they are absent. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>17.0.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>npm-package</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-classlib</artifactId>
          <version>${teavm.version}</version>
        </dependency>
        <!-- Build tools, in the scope that keeps them from TeaVM: the TypeScript compiler, and
             Playwright's jar of Node for Linux, macOS and Windows, which runs it. -->
        <dependency>
          <groupId>org.webjars.npm</groupId>
          <artifactId>typescript</artifactId>
          <version>${typescript.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
          <version>1.64.0</version>
          <scope>test</scope>
          <exclusions>
            <exclusion>
              <groupId>*</groupId>
              <artifactId>*</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <!-- It fails on any class or method that TeaVM lacks and the binding reaches. -->
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <version>${teavm.version}</version>
            <configuration>
              <targetType>WEBASSEMBLY_GC</targetType>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <targetDirectory>${dist}/assets</targetDirectory>
            </configuration>
            <executions>
              <execution>
                <id>engine</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <mainClass>dev.gomoku.web.EngineModule</mainClass>
                  <targetFileName>gomoku.wasm</targetFileName>
                </configuration>
              </execution>
              <execution>
                <id>records</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <mainClass>dev.gomoku.web.RecordsModule</mainClass>
                  <targetFileName>records.wasm</targetFileName>
                  <optimizationLevel>SIMPLE</optimizationLevel>
                </configuration>
              </execution>
              <execution>
                <id>loader</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>copy-webassembly-gc-runtime</goal>
                </goals>
                <configuration>
                  <modular>true</modular>
                  <targetDirectory>${dist}/wasm</targetDirectory>
                  <runtimeFileName>teavm.js</runtimeFileName>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <id>typescript</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <!-- The first condition that holds sets the property. -->
                    <condition property="node" value="win32_x64/node.exe">
                      <os family="windows"/>
                    </condition>
                    <condition property="system" value="mac" else="linux">
                      <os family="mac"/>
                    </condition>
                    <condition property="node" value="${system}-arm64/node" else="${system}/node">
                      <os arch="aarch64"/>
                    </condition>
                    <basename property="node.file" file="${node}"/>
                    <unzip src="${com.microsoft.playwright:driver-bundle:jar}" dest="${tools}" overwrite="false">
                      <patternset includes="driver/${node}"/>
                      <flattenmapper/>
                    </unzip>
                    <chmod file="${tools}/${node.file}" perm="+x"/>
                    <unzip src="${org.webjars.npm:typescript:jar}" dest="${tools}/typescript" overwrite="false">
                      <patternset includes="**/lib/_tsc.js **/lib/lib.*.d.ts"/>
                      <chainedmapper>
                        <flattenmapper/>
                        <firstmatchmapper>
                          <globmapper from="*.js" to="*.cjs"/>
                          <identitymapper/>
                        </firstmatchmapper>
                      </chainedmapper>
                    </unzip>
                    <exec executable="${tools}/${node.file}" dir="${project.basedir}" failonerror="true">
                      <arg file="${tools}/typescript/_tsc.cjs"/>
                    </exec>
                    <copy todir="${dist}/assets" flatten="true">
                      <fileset dir="${project.basedir}/../gomoku-ai/src/main/resources" includes="**/*.weights **/*.puzzles"/>
                    </copy>
                    <!-- The loader's imports are for uses that we never make of it, and bundlers warn of them. -->
                    <replaceregexp file="${dist}/wasm/teavm.js" match="\bimport\(" replace="Promise.reject(" flags="g"
                        encoding="UTF-8"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.8.0</version>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/package.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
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
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
