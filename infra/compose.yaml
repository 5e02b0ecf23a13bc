# PostgreSQL, the web app and two workers. docs/deployment.md has the steps.
name: sluice

x-settings: &settings
  DATABASE_URL: postgres://sluice:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in infra/.env}@database/sluice
  SLUICE_KEY: ${SLUICE_KEY:?Set SLUICE_KEY in infra/.env}
  SLUICE_ALLOWED_ROOTS: ${SLUICE_ALLOWED_ROOTS:-}
  SLUICE_MEMORY_MB: ${SLUICE_MEMORY_MB:-}
  SLUICE_SPARK_URL: ${SLUICE_SPARK_URL:-}
  SLUICE_SPARK_FOLDER: ${SLUICE_SPARK_FOLDER:-/spark}

x-sluice: &sluice
  build:
    context: ..
    dockerfile: infra/Dockerfile
  init: true
  restart: unless-stopped
  # Longer than SLUICE_GRACE_SECONDS, so that runs return to the queue in good order.
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes:
    - data:/data
    - spark:/spark
  networks: [default, spark]
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sluice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which is closed while the image still initialises the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sluice]
      interval: 2s
      retries: 30

  web:
    <<: *sluice
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    environment:
      <<: *settings
      # The workers carry out the runs.
      SLUICE_SLOTS: "0"
      SLUICE_URL: ${SLUICE_URL:-http://localhost:${PORT:-3000}}
      SLUICE_TRUST_PROXY: ${SLUICE_TRUST_PROXY:-}
      SLUICE_OIDC_ISSUER: ${SLUICE_OIDC_ISSUER:-}
      SLUICE_OIDC_CLIENT_ID: ${SLUICE_OIDC_CLIENT_ID:-}
      SLUICE_OIDC_CLIENT_SECRET: ${SLUICE_OIDC_CLIENT_SECRET:-}
      SLUICE_OIDC_NAME: ${SLUICE_OIDC_NAME:-}

  worker:
    <<: *sluice
    command: [worker]
    environment: *settings
    healthcheck:
      disable: true
    deploy:
      replicas: ${WORKERS:-2}

  # Optional: docs/spark.md has the steps. It sees neither the server's data nor its database.
  spark:
    profiles: [spark]
    build:
      context: ..
      dockerfile: infra/spark.Dockerfile
    command:
      - --master=local[*]
      - --driver-memory=${SPARK_MEMORY:-4g}
      - --conf=spark.ui.enabled=false
      - spark-internal
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes:
      - spark:/spark
    networks: [spark]

networks:
  spark:
    internal: true

volumes:
  spark:
  data:
  database:
