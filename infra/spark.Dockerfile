# One Spark Connect server, from the package that the tests use. Compose builds it for the profile `spark`.
FROM mambaorg/micromamba:2 AS build
USER root
RUN micromamba create --yes --prefix /opt/spark --channel conda-forge pyspark=4.1 openjdk=17

FROM debian:bookworm-slim
COPY --from=build /opt/spark /opt/spark
# The same number as in Sluice's image, so that each can remove the other's files from the shared folder.
RUN useradd --uid 1000 --create-home spark && install -d -o spark -g spark -m 700 /spark
ENV PATH=/opt/spark/bin:$PATH JAVA_HOME=/opt/spark/lib/jvm LANG=C.UTF-8
USER 1000:1000
WORKDIR /home/spark
EXPOSE 15002
ENTRYPOINT ["spark-submit", "--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
