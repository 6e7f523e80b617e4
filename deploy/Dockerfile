# From the repository's root: docker build -f deploy/Dockerfile -t kozyr .

FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/kozyr uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim-bookworm
# The Atlas deck is read from gnome-cards-data.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends gnome-cards-data \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin kozyr \
    && install -d -o kozyr -g kozyr /data
COPY --from=build /opt/kozyr /opt/kozyr
# Every command finds the club in /data/kozyr. The bots' compiled code is kept beside it.
ENV PATH=/opt/kozyr/bin:$PATH XDG_DATA_HOME=/data XDG_CACHE_HOME=/data/cache KOZYR_JSON_LOGS=1
USER kozyr
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["kozyr", "serve", "--host", "0.0.0.0"]
