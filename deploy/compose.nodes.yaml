# Two nodes on PostgreSQL and Valkey, behind Caddy. See docs/nodes.md.
#
#   echo KOZYR_DOMAIN=cards.example.org > .env
#   echo POSTGRES_PASSWORD=$(openssl rand -hex 16) >> .env
#   docker compose -f compose.nodes.yaml up --build --detach

name: kozyr

x-kept-running: &kept-running
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  extends:
    file: compose.yaml
    service: club
  environment:
    KOZYR_DATABASE: postgresql://kozyr:${POSTGRES_PASSWORD:?Set it in .env}@postgres/kozyr
    KOZYR_BUS: redis://valkey:6379
  depends_on:
    postgres:
      condition: service_healthy
    valkey:
      condition: service_started

services:
  node-1: *node
  node-2: *node

  caddy:
    extends:
      file: compose.yaml
      service: caddy
    environment:
      KOZYR_NODES: node-1:8000 node-2:8000

  postgres:
    <<: *kept-running
    image: postgres:15
    environment:
      POSTGRES_USER: kozyr
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, which the server that sets up a new database does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, kozyr]
      interval: 5s
      start_period: 60s

  valkey:
    <<: *kept-running
    image: valkey/valkey:8
    command: [valkey-server, --save, ""] # It carries only hints, so it has nothing to keep.

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24
          ip_range: 172.30.80.128/25
          gateway: 172.30.80.1

volumes:
  data:
  certificates:
  postgres:
