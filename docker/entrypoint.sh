#!/usr/bin/env bash
# Starts the server. With the argument `prepare` it only fills the cache, and prints the hashes of the jars.
set -euo pipefail
shopt -s inherit_errexit
source "$(dirname "$0")/prepare.sh"

if [[ ${EULA,,} != true ]]; then
  fail 'The server runs only if you accept the Minecraft EULA (https://aka.ms/MinecraftEULA). If you do, set EULA=true.'
fi

# Containers that start together share the cache.
exec 9>/cache/lock
flock 9
server=$(server_jar)
probe=$(plugin_jar WakelineProbe "$server" reflect probe)
evenkeel=$(plugin_jar EvenKeel "$server" reflect core bukkit)
exec 9>&-

if [[ ${1:-} == prepare ]]; then
  sha256sum "$server" "$probe" "$evenkeel"
  exit
fi

cp -R --no-preserve=mode /files/. .
mkdir -p plugins
cp "$probe" plugins/
echo eula=true >eula.txt

console=()
if [[ -n $WAKELINE_SECRET ]]; then
  console=(--noconsole)
  export WAKELINE_CHANNEL=0.0.0.0:25566
  if [[ $WAKELINE_TESTED == plugins/EvenKeel.jar && ! -e $WAKELINE_TESTED ]]; then cp "$evenkeel" plugins/; fi
else
  cp "$evenkeel" plugins/
  if [[ -n $WAKELINE_MODE ]]; then
    [[ $WAKELINE_MODE =~ ^(classic|resync|catch-up)$ ]] ||
      fail "Expected MODE to be classic, resync or catch-up, but it is $WAKELINE_MODE."
    mkdir -p plugins/EvenKeel
    echo "mode: $WAKELINE_MODE" >plugins/EvenKeel/config.yml
  fi
fi

# harness/servers/spigot/jar-host.ts has the same options, and says what they are for.
exec java -Xms512M -Xmx2G -XX:+UseG1GC -XX:MaxGCPauseMillis=20 -XX:MaxTenuringThreshold=1 \
  -XX:TieredStopAtLevel=1 -XX:+ExitOnOutOfMemoryError \
  -XX:-UsePerfData -Dfile.encoding=UTF-8 -Djava.awt.headless=true -Djava.net.preferIPv4Stack=true \
  -DIReallyKnowWhatIAmDoingISwear -jar "$server" --nojline "${console[@]}" --port 25565
