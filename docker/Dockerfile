# Only tools, scripts and sources. The server's jar is made when a container first starts, and kept in a volume.
ARG WAKELINE_JAVA=8
FROM eclipse-temurin:${WAKELINE_JAVA}-jdk

ARG WAKELINE_JAVA
ENV WAKELINE_JAVA=${WAKELINE_JAVA} LC_ALL=C.UTF-8
ARG WAKELINE_JAR=
ARG WAKELINE_SOURCE=buildtools
RUN tools=curl; \
    if [ -z "$WAKELINE_JAR" ] && [ "$WAKELINE_SOURCE" = buildtools ]; then tools="curl git"; fi; \
    for tool in $tools; do \
      command -v "$tool" || { apt-get update && apt-get install --yes --no-install-recommends "$tool"; } || exit 1; \
    done; \
    rm -rf /var/lib/apt/lists/*

RUN useradd --create-home --uid 10001 wakeline && install --directory --owner wakeline /cache /server
COPY docker /usr/local/lib/wakeline
COPY plugin /plugin
RUN chmod -R a+rX /usr/local/lib/wakeline /plugin && \
    install --directory --owner wakeline /home/wakeline/.m2 && \
    cp /usr/local/lib/wakeline/maven-settings.xml /home/wakeline/.m2/settings.xml

USER wakeline
WORKDIR /server
ENTRYPOINT ["bash", "/usr/local/lib/wakeline/entrypoint.sh"]
