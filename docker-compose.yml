# A throttled Spigot 1.8.8 with EvenKeel, to join with a real client. docs/servers.md lists the settings.
#
#   EULA=true docker compose up
#
# `wakeline run --server docker` drives the second service.
x-container: &container
  image: wakeline-server:${WAKELINE_TAG:-local}
  build:
    context: .
    dockerfile: docker/Dockerfile
    args:
      WAKELINE_JAVA: ${WAKELINE_JAVA:-8}
      WAKELINE_JAR: ${WAKELINE_JAR:+own}
      WAKELINE_SOURCE: ${WAKELINE_SOURCE:-buildtools}
  labels:
    wakeline: server
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stdin_open: true

x-download: &download
  EULA: ${EULA:-false}
  WAKELINE_SOURCE: ${WAKELINE_SOURCE:-buildtools}
  WAKELINE_BUILDTOOLS_URL: ${WAKELINE_BUILDTOOLS_URL:-}
  WAKELINE_MAVEN_MIRROR: ${WAKELINE_MAVEN_MIRROR:-}

# The servers are in offline mode, and their libraries may be old: no port must ever be reachable beyond loopback.
services:
  server:
    <<: *container
    # The image holds Wakeline's sources, which may have changed.
    pull_policy: build
    environment:
      <<: *download
      WAKELINE_JAR: ${WAKELINE_JAR:-}
      WAKELINE_CONTACT: ${WAKELINE_CONTACT:-}
      WAKELINE_PAPER_API: ${WAKELINE_PAPER_API:-}
      WAKELINE_PLAYGROUND_TPS: ${TPS:-10}
      WAKELINE_MODE: ${MODE:-}
    ports:
      - '127.0.0.1:${WAKELINE_PORT-25565}:25565'
    volumes:
      - cache:/cache
      - type: bind
        # A mount can't be left out, so with no jar of the user's a folder stands in for it.
        source: ${WAKELINE_JAR:-./docker}
        target: /own.jar
        read_only: true
        bind: { create_host_path: false }
    # Without it, the container would be deaf to Ctrl-C while it builds.
    init: true
    stop_grace_period: 1m

  # It mounts nothing of the host's, since many engines can't see the temporary folder. Files come on standard input.
  ridden:
    <<: *container
    profiles: [harness]
    pull_policy: never
    environment:
      <<: *download
      WAKELINE_VERSION: ${WAKELINE_VERSION:-}
      WAKELINE_JAR_SHA256: ${WAKELINE_JAR_SHA256:-}
      WAKELINE_VARIABLES: ${WAKELINE_VARIABLES:-}
    ports:
      - '127.0.0.1::25565'
      - '127.0.0.1::25566'

volumes:
  # The server's jar lives here and in no image, for it may not be handed on. Every run shares it.
  cache:
    name: ${WAKELINE_VOLUME:-wakeline-cache}
