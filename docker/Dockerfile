# Only tools and scripts. The server's jar is made when a container first starts, and kept in a volume.
FROM eclipse-temurin:8-jdk

ARG WAKELINE_JAR=
ARG WAKELINE_SOURCE=buildtools
RUN tools=curl; \
    if [ -z "$WAKELINE_JAR" ] && [ "$WAKELINE_SOURCE" = buildtools ]; then tools="curl git"; fi; \
    for tool in $tools; do \
      command -v "$tool" || { apt-get update && apt-get install --yes --no-install-recommends "$tool"; } || exit 1; \
    done; \
    rm -rf /var/lib/apt/lists/*

RUN useradd --create-home --uid 10001 wakeline && install --directory --owner wakeline /cache /server
COPY entrypoint.sh prepare.sh /usr/local/lib/wakeline/
RUN chmod -R a+rX /usr/local/lib/wakeline

USER wakeline
WORKDIR /server
ENTRYPOINT ["bash", "/usr/local/lib/wakeline/entrypoint.sh"]
