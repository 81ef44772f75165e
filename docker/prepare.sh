# shellcheck shell=bash
# Makes the server's jar and the plugins, once each. Every function prints a path in the cache, and logs to stderr.

cache=${WAKELINE_CACHE:-/cache}
buildtools_url=https://hub.spigotmc.org/jenkins/job/BuildTools/lastSuccessfulBuild/artifact/target/BuildTools.jar
paper_api=https://fill.papermc.io

fail() {
  echo "$1" >&2
  exit 2
}

server_jar() {
  local source=$WAKELINE_SOURCE name=$WAKELINE_SOURCE
  if [[ -f /own.jar ]]; then
    source=own
    name=own-$(sha256sum </own.jar | cut -c1-20)
  elif [[ ! -e /own.jar/Dockerfile && -e /own.jar ]]; then
    fail 'Expected WAKELINE_JAR to name a jar, but it names a folder or nothing.'
  fi
  [[ $source =~ ^(own|paper|buildtools)$ ]] ||
    fail "Expected WAKELINE_SOURCE to be buildtools or paper, but it is $source."

  local jar=$cache/servers/$name/server.jar
  if [[ ! -e $jar ]]; then
    cd "$(mktemp -d)"
    "get_$source" >&2
    if ! is_server server.jar; then run_paperclip >&2; fi
    is_server server.jar || fail 'Expected a Spigot or Paper 1.8.8 server, but the jar is something else.'
    keep server.jar "$jar"
  fi
  echo "$jar"
}

get_own() {
  cp /own.jar server.jar
}

get_buildtools() {
  local otherwise='WAKELINE_SOURCE=paper and WAKELINE_JAR=./FILE.jar are the other ways to a server.'
  command -v git >/dev/null || fail 'This image was built for another source. Run `docker compose build` again.'
  echo 'Building Spigot 1.8.8 with BuildTools. This takes minutes, once.'
  download "${WAKELINE_BUILDTOOLS_URL:-$buildtools_url}" BuildTools.jar
  java -Xmx1G -jar BuildTools.jar --rev 1.8.8 --output-dir . --final-name server.jar || fail "BuildTools failed. $otherwise"
}

get_paper() {
  download "${WAKELINE_PAPER_API:-$paper_api}/v3/projects/paper/versions/1.8.8/builds" builds.json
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

is_server() {
  [[ $(jar tf "$1" 2>/dev/null | grep -cE '^(net/minecraft/server/v1_8_R3/World|org/spigotmc/SpigotConfig)\.class') == 2 ]]
}

# Paper comes as a launcher, which fetches Mojang's jar and patches it into cache/.
run_paperclip() {
  [[ $(jar tf server.jar 2>/dev/null) == *[Pp]aperclip* ]] || return 0
  timeout 600 java -Dpaperclip.patchonly=true -jar server.jar --version </dev/null || true
  mv cache/patched*.jar server.jar || fail "Paper's launcher did not make the server's jar."
}

# plugin_jar NAME SERVER_JAR MODULE...
plugin_jar() {
  local name=$1 server=$2 module folders=()
  for module in "${@:3}"; do folders+=("/plugin/$module/src/main"); done
  local hash jar
  hash=$({ echo "$server" && find "${folders[@]}" -type f -exec sha256sum {} + | sort; } | sha256sum | cut -c1-20)
  jar=$cache/plugins/$hash/$name.jar
  if [[ ! -e $jar ]]; then
    cd "$(mktemp -d)"
    mkdir classes
    cp -R --parents --no-preserve=mode "${folders[@]}" .
    find . -name '*.java' >sources
    # Bukkit shares classes between plugins by name, so the probe's Reflect must not have the name of EvenKeel's.
    if [[ $name == WakelineProbe ]]; then xargs sed -i 's/dev\.wakeline\.reflect/wakeline.probe.reflect/' <sources; fi
    javac -encoding UTF-8 -g -nowarn -proc:none -sourcepath classes -classpath "$server" -d classes @sources >&2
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
