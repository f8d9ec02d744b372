<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>course</groupId>
  <artifactId>homework</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <!-- Two ways to get gavel. A course needs only one of these dependencies, and no profile. -->
  <profiles>
    <profile>
      <!-- gavel.jar is committed with the project. -->
      <id>jar</id>
      <activation>
        <file>
          <exists>${basedir}/lib/gavel.jar</exists>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>gavel</groupId>
          <artifactId>gavel</artifactId>
          <version>0.1.0</version>
          <scope>system</scope>
          <systemPath>${project.basedir}/lib/gavel.jar</systemPath>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <!-- gavel is in a Maven repository, as after "mvn install" in its checkout. -->
      <id>artifact</id>
      <activation>
        <file>
          <missing>${basedir}/lib/gavel.jar</missing>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>gavel</groupId>
          <artifactId>gavel</artifactId>
          <version>0.1.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
  </build>
</project>
