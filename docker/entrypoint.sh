#!/usr/bin/env bash
# Starts the server. With the argument `prepare` it only fills the cache, and prints the hashes of the jars.
# From the harness, standard input brings the user's jar to `prepare`, and an archive of its folder to a server.
set -euo pipefail
shopt -s inherit_errexit
source "$(dirname "$0")/prepare.sh"

if [[ ${EULA,,} != true ]]; then
  fail 'The server runs only if you accept the Minecraft EULA (https://aka.ms/MinecraftEULA). If you do, set EULA=true.'
fi

if [[ ${1:-} == prepare && -n ${WAKELINE_JAR_SHA256:-} ]]; then
  own_jar=/tmp/own.jar
  cat >"$own_jar"
elif [[ -n ${WAKELINE_JAR:-} ]]; then
  [[ -f $own_jar && -r $own_jar ]] ||
    fail "WAKELINE_JAR is $WAKELINE_JAR, but the container can read no such file.
  If there is none, Podman has made an empty folder of that name: remove it.
  Colima shares only your home folder, and SELinux only files of the type container_file_t."
  WAKELINE_JAR_SHA256=$(sha256_of "$own_jar")
fi

# Containers that start together share the cache.
exec 9>/cache/lock
flock 9
server=$(server_jar)
probe=$(plugin_jar WakelineProbe "$server" reflect probe)
evenkeel=
if [[ $version == 1.8.8 ]]; then evenkeel=$(plugin_jar EvenKeel "$server" reflect core bukkit); fi
if [[ -n ${WAKELINE_SEED:-} ]]; then cp "$(agent_jar)" /tmp/WakelineAgent.jar; fi
exec 9>&-

if [[ ${1:-} == prepare ]]; then
  sha256sum "$server" "$probe" ${evenkeel:+"$evenkeel"}
  exit
fi

mkdir -p plugins
console=()
if [[ -n ${WAKELINE_SECRET:-} ]]; then
  tar --extract --no-same-permissions
  console=(--noconsole)
  export WAKELINE_CHANNEL=0.0.0.0:25566 WAKELINE_EVENKEEL=$evenkeel
  if [[ $WAKELINE_TESTED == plugins/EvenKeel.jar && ! -e $WAKELINE_TESTED ]]; then cp "$evenkeel" plugins/; fi
else
  cp -R --no-preserve=mode "$(dirname "$0")/playground/." .
  cp "$evenkeel" plugins/
  if [[ -n $WAKELINE_MODE ]]; then
    [[ $WAKELINE_MODE =~ ^(classic|resync|catch-up)$ ]] ||
      fail "Expected MODE to be classic, resync or catch-up, but it is $WAKELINE_MODE."
    mkdir -p plugins/EvenKeel
    echo "mode: $WAKELINE_MODE" >plugins/EvenKeel/config.yml
  fi
fi

cp "$probe" plugins/
echo eula=true >eula.txt

# harness/servers/spigot/jar-host.ts has the same options, and says what they are for.
wall_clock='-Xms512M -XX:+UseG1GC -XX:MaxGCPauseMillis=20 -XX:MaxTenuringThreshold=1 -XX:TieredStopAtLevel=1'
read -ra for_clock <<<"${WAKELINE_JVM_OPTIONS:-$wall_clock}"
java=(java "${for_clock[@]}" -Xmx2G -XX:+ExitOnOutOfMemoryError
  -XX:-UsePerfData -Dfile.encoding=UTF-8 -Djava.awt.headless=true -Djava.net.preferIPv4Stack=true
  -DIReallyKnowWhatIAmDoingISwear -DPaper.IgnoreJavaVersion=true -Ddisable.watchdog=true
  -Dminecraft.api.{auth,account,session,services,profiles}.host=http://127.0.0.1:0
  -jar "$server" --nojline "${console[@]}" --port 25565)
if [[ -n ${WAKELINE_SECRET:-} ]]; then exec "${java[@]}"; fi

# On a signal the server would save from a second thread while it still ticks. So Ctrl-C types `stop` instead.
rm -f /tmp/console
mkfifo /tmp/console
exec 3<>/tmp/console
cat <&0 >&3 &
trap 'echo stop >&3' INT TERM
"${java[@]}" <&3 &
status=0
while kill -0 $! 2>/dev/null; do
  # The trap ends a wait too.
  wait $! && status=0 || status=$?
done
exit $status
