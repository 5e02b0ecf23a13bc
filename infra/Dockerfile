# From the repository's root: docker build -f infra/Dockerfile -t sluice .
FROM node:22-bookworm-slim AS build
ENV NEXT_TELEMETRY_DISABLED=1 TURBO_TELEMETRY_DISABLED=1
WORKDIR /source
COPY . .
# Packing installs the dependencies, and builds the command and the web app.
RUN npm pack --silent --pack-destination /tmp
WORKDIR /opt/sluice
RUN echo '{ "private": true }' >package.json \
  && npm install --omit=dev --no-audit --no-fund /tmp/sluice-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/sluice /opt/sluice
RUN install -d -o node -g node -m 700 /data /spark
ENV PATH=/opt/sluice/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 SLUICE_DATA=/data
# The image's user `node`, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["sluice"]
CMD ["serve"]
