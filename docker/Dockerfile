# Only tools and Wakeline itself. The server's jar is made when a container first starts, and kept in a volume.
ARG WAKELINE_JAVA=8
FROM eclipse-temurin:${WAKELINE_JAVA}-jdk

ENV LC_ALL=C.UTF-8 WAKELINE_CACHE=/cache
COPY --from=node:22-slim /usr/local /usr/local
WORKDIR /wakeline
COPY package*.json ./
# Bedrock's data would be most of the image.
RUN npm install --omit=dev --ignore-scripts && npm install --global esbuild@0.28 && \
    rm -rf ~/.npm node_modules/minecraft-data/minecraft-data/data/bedrock/[0-9]*

ARG WAKELINE_JAR=
ARG WAKELINE_SOURCE=buildtools
RUN if [ -z "$WAKELINE_JAR" ] && [ "$WAKELINE_SOURCE" = buildtools ]; then \
      apt-get update && apt-get install --yes --no-install-recommends curl git && rm -rf /var/lib/apt/lists/*; \
    fi

RUN useradd --create-home --uid 10001 wakeline && install --directory --owner wakeline /cache /server ~wakeline/.m2
COPY . .
# A checkout may not have been built, and an installed package has only dist/.
RUN if [ -d harness ]; then esbuild 'harness/**/*.ts' --outdir=dist --target=node20 --log-level=error; fi && \
    chmod -R a+rX package.json dist docker plugin && cp docker/maven-settings.xml ~wakeline/.m2/settings.xml

USER wakeline
WORKDIR /server
ENTRYPOINT ["node", "/wakeline/dist/servers/real/container.js"]
