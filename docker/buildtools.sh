#!/usr/bin/env bash
# Builds the version $1 of Spigot, as server.jar in the current folder.
url=${WAKELINE_BUILDTOOLS_URL:-https://hub.spigotmc.org/jenkins/job/BuildTools/lastSuccessfulBuild/artifact/target/BuildTools.jar}
# maven-settings.xml reads it.
export WAKELINE_MAVEN_MIRROR=${WAKELINE_MAVEN_MIRROR:-https://hub.spigotmc.org/nexus/content/groups/public/}

echo "Building Spigot $1 with BuildTools. This takes minutes, once."
curl --fail --silent --show-error --location --max-time 300 --user-agent wakeline --output BuildTools.jar --url "$url" &&
  java -Xmx1G -jar BuildTools.jar --rev "$1" --output-dir . --final-name server.jar && [[ -e server.jar ]] && exit

echo "BuildTools could not build Spigot $1. The other ways to a server:
  WAKELINE_SOURCE=paper           Paper's download, in Docker
  WAKELINE_JAR=./FILE.jar         a jar of your own, in Docker
  --server paper@$1, or --server FILE.jar    the same without Docker, for wakeline run
If a library was not found, WAKELINE_MAVEN_MIRROR names another Maven repository to get it from."
exit 1
