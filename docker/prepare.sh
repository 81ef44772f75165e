# shellcheck shell=bash
# Makes the server's jar and the plugins, once each. Every function prints a path in the cache, and logs to stderr.

cache=${WAKELINE_CACHE:-/cache}
version=${WAKELINE_VERSION:-1.8.8}
buildtools_url=https://hub.spigotmc.org/jenkins/job/BuildTools/lastSuccessfulBuild/artifact/target/BuildTools.jar
paper_api=https://fill.papermc.io
maven_mirror=https://hub.spigotmc.org/nexus/content/groups/public/
own_jar=/own.jar

fail() {
  echo "$1" >&2
  exit 2
}

server_jar() {
  local source=$WAKELINE_SOURCE name=$WAKELINE_SOURCE
  [[ $version =~ ^[0-9.]+$ ]] || fail "Expected WAKELINE_VERSION to be a release such as 1.21.4, but it is $version."
  if [[ $version != 1.8.8 ]]; then name+=-$version; fi
  if [[ -n ${WAKELINE_JAR_SHA256:-} ]]; then
    source=own
    name=own-${WAKELINE_JAR_SHA256:0:20}
  elif [[ ! -e /own.jar/Dockerfile && -e /own.jar ]]; then
    fail 'Expected WAKELINE_JAR to name a jar, but it names a folder or nothing.'
  fi
  [[ $source =~ ^(own|paper|buildtools)$ ]] ||
    fail "Expected WAKELINE_SOURCE to be buildtools or paper, but it is $source."

  local jar=$cache/servers/$name/server.jar
  if [[ ! -e $jar ]]; then
    cd "$(mktemp -d)"
    "get_$source" >&2
    if holds server.jar META-INF/versions.list; then
      unpack_bundle "$(dirname "$jar")" >&2
    else
      if ! is_server server.jar; then run_paperclip >&2 && mv cache/patched*.jar server.jar 2>/dev/null || true; fi
      check_server server.jar
    fi
    keep server.jar "$jar"
  fi
  echo "$jar"
}

get_own() {
  [[ $(sha256_of "$own_jar") == "$WAKELINE_JAR_SHA256" ]] || fail "The server's jar did not reach the container whole."
  cp "$own_jar" server.jar
}

get_buildtools() {
  command -v git >/dev/null || fail 'This image was built for another source. Run `docker compose build` again.'
  echo "Building Spigot $version with BuildTools. This takes minutes, once."
  # maven-settings.xml reads it.
  export WAKELINE_MAVEN_MIRROR=${WAKELINE_MAVEN_MIRROR:-$maven_mirror}
  if ! (download "${WAKELINE_BUILDTOOLS_URL:-$buildtools_url}" BuildTools.jar) ||
    ! java -Xmx1G -jar BuildTools.jar --rev "$version" --output-dir . --final-name server.jar </dev/null ||
    [[ ! -e server.jar ]]; then
    fail "BuildTools could not build Spigot $version. The other ways to a server:
  WAKELINE_SOURCE=paper           Paper's download, in Docker
  WAKELINE_JAR=./FILE.jar         a jar of your own, in Docker
  --server paper@$version, or --server FILE.jar    the same without Docker, for wakeline run
If a library was not found, WAKELINE_MAVEN_MIRROR names another Maven repository to get it from."
  fi
}

get_paper() {
  echo "Downloading Paper $version, once."
  download "${WAKELINE_PAPER_API:-$paper_api}/v3/projects/paper/versions/$version/builds" builds.json
  # The newest build comes first, and the image has no JSON parser.
  local newest url sha256
  newest=$(tr -d ' \t\r\n' <builds.json)
  newest=${newest#*\"server:default\"}
  [[ $newest =~ \"url\":\"(https?://[^\"]+)\" ]] || fail "Expected a list of Paper's builds, but it names no download."
  url=${BASH_REMATCH[1]}
  [[ $newest =~ \"sha256\":\"([0-9a-fA-F]{64})\" ]] || fail "Expected a list of Paper's builds, but it has no checksum."
  sha256=${BASH_REMATCH[1]}
  download "$url" server.jar
  sha256sum --check --status <<<"$sha256  server.jar" || fail "The download from $url does not have the SHA-256 $sha256."
}

download() {
  local agent=${WAKELINE_AGENT:-wakeline${WAKELINE_CONTACT:+ ($WAKELINE_CONTACT)}}
  curl --fail --silent --show-error --location --max-time 300 --user-agent "$agent" --output "$2" --url "$1" ||
    fail "Could not download $1. If it was refused, set WAKELINE_CONTACT to your e-mail address or a URL."
}

sha256_of() {
  sha256sum <"$1" | cut -c1-64
}

# holds JAR ENTRY
holds() {
  [[ -n $(jar tf "$1" "$2" 2>/dev/null) ]]
}

is_server() {
  holds "$1" org/spigotmc/SpigotConfig.class && { [[ $version != 1.8.8 ]] || holds "$1" net/minecraft/server/v1_8_R3/World.class; }
}

check_server() {
  is_server "$1" || fail "Expected a Spigot or Paper $version server, but the jar is something else, or its launcher failed."
}

# Paper comes as a launcher, which fetches Mojang's jar and patches it. It fails if the jar is no such launcher.
run_paperclip() {
  [[ $(jar tf server.jar 2>/dev/null) == *[Pp]aperclip* ]] || return 1
  timeout 600 java -Dpaperclip.patchonly=true -jar server.jar --version </dev/null || true
}

# From 1.18 on, a launcher lists the server and its libraries. They go into the folder $1, and server.jar is replaced by
# a jar that only names them, as in harness/servers/spigot/unpack.ts.
unpack_bundle() {
  jar xf server.jar META-INF
  run_paperclip || mv META-INF/versions META-INF/libraries .
  local kind path parts=()
  for kind in versions libraries; do
    for path in $(grep -oE '[^[:space:]*]+\.jar' "META-INF/$kind.list"); do
      # Spigot lists Mojang's server among its libraries, and leaves it out.
      if [[ -e $kind/$path || $path != minecraft-server* ]]; then parts+=("$kind/$path"); fi
    done
  done
  check_server "${parts[0]}"
  printf 'Main-Class: %s\nFrom: %s\nClass-Path: \n' "$(<META-INF/main-class)" "$(sha256_of server.jar)" >manifest
  local index
  for index in "${!parts[@]}"; do
    keep "${parts[index]}" "$1/$index.jar"
    echo "  $index.jar" >>manifest
  done
  mv manifest META-INF/MANIFEST.MF
  touch --date 2000-01-01 META-INF/MANIFEST.MF
  jar cMf server.jar META-INF/MANIFEST.MF
}

# plugin_jar NAME SERVER_JAR MODULE...
plugin_jar() {
  local module folders=()
  for module in "${@:3}"; do folders+=("/plugin/$module/src/main"); done
  build_jar "$1" "$2" "${folders[@]}"
}

# It uses the bytecode library inside the JDK, which changed with Java 24.
agent_jar() {
  local main=/plugin/agent/src/main library=asm
  if ((${WAKELINE_JAVA:-8} >= 24)); then library=classfile; fi
  build_jar WakelineAgent . "$main" "$main/$library"
}

# build_jar NAME CLASS_PATH FOLDER...: each folder may hold java/ and resources/.
build_jar() {
  local name=$1 server=$2 module folders=("${@:3}") hash jar
  hash=$({ echo "$server" && javac -version 2>&1 && find "${folders[@]}" -type f -exec sha256sum {} + | sort; } |
    sha256sum | cut -c1-20)
  jar=$cache/plugins/$hash/$name.jar
  if [[ ! -e $jar ]]; then
    echo "Building $name.jar." >&2
    cd "$(mktemp -d)"
    mkdir classes
    cp -R --parents --no-preserve=mode "${folders[@]/%//java}" .
    find . -name '*.java' >sources
    # Bukkit shares classes between plugins by name, so the probe's Reflect must not have the name of EvenKeel's.
    if [[ $name == WakelineProbe ]]; then xargs sed -i 's/dev\.wakeline\.reflect/wakeline.probe.reflect/' <sources; fi
    javac -source 8 -target 8 -XDignore.symbol.file -encoding UTF-8 -g -nowarn -proc:none \
      -sourcepath classes -classpath "$server" -d classes @sources >&2
    for module in "${folders[@]}"; do
      if [[ -d $module/resources ]]; then cp -R --no-preserve=mode "$module/resources/." classes; fi
    done
    # With one order and one date, every machine builds the same jar, and `merge` sees that shards belong together.
    cd classes
    find . -type f -printf '%P\n' | LC_ALL=C sort >../entries
    find . -type f -exec touch --date 2000-01-01 {} +
    jar cMf ../plugin.jar @../entries
    keep ../plugin.jar "$jar"
  fi
  echo "$jar"
}

# A container that is killed must not leave half a jar in the cache.
keep() {
  mkdir -p "$(dirname "$2")"
  cp "$1" "$2.partial"
  mv "$2.partial" "$2"
}
