# A throttled Spigot 1.8.8 with EvenKeel, to join with a real client. docs/servers.md lists the settings.
#
#   EULA=true docker compose up
#
# `wakeline run --server docker` drives this same service.
services:
  server:
    image: wakeline-server:${WAKELINE_TAG:-local}
    pull_policy: never
    build:
      context: docker
      args:
        WAKELINE_JAR: ${WAKELINE_JAR:+own}
        WAKELINE_SOURCE: ${WAKELINE_SOURCE:-buildtools}
    labels:
      wakeline: server
    environment:
      EULA: ${EULA:-false}
      WAKELINE_SOURCE: ${WAKELINE_SOURCE:-buildtools}
      WAKELINE_PLAYGROUND_TPS: ${TPS:-10}
      WAKELINE_MODE: ${MODE:-}
      WAKELINE_CONTACT: ${WAKELINE_CONTACT:-}
      WAKELINE_PAPER_API: ${WAKELINE_PAPER_API:-}
      WAKELINE_BUILDTOOLS_URL: ${WAKELINE_BUILDTOOLS_URL:-}
      # Set by the harness.
      WAKELINE_AGENT: ${WAKELINE_AGENT:-}
      WAKELINE_SECRET: ${WAKELINE_SECRET:-}
      WAKELINE_TESTED: ${WAKELINE_TESTED:-}
    # The server is in offline mode and its libraries are old: it must never be reachable beyond loopback.
    ports:
      - '127.0.0.1:${WAKELINE_PORT-25565}:25565'
      - '127.0.0.1::25566'
    volumes:
      - cache:/cache
      - ./plugin:/plugin:ro,z
      - ${WAKELINE_FILES:-./docker/playground}:/files:ro,z
      # A mount can't be left out, so with no jar of the user's a folder stands in for it.
      - ${WAKELINE_JAR:-./docker}:/own.jar:ro,z
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    stdin_open: true

volumes:
  # The server's jar lives here and in no image, for it may not be handed on. Every run shares it.
  cache:
    name: ${WAKELINE_VOLUME:-wakeline-cache}
