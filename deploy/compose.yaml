# One node on SQLite, behind Caddy. See docs/hosting.md.
#
#   echo KOZYR_DOMAIN=cards.example.org > .env
#   docker compose up --build --detach

name: kozyr

services:
  club:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      KOZYR_PUBLIC_URL: https://${KOZYR_DOMAIN:?Set it to the club's host name, in .env}
      KOZYR_TRUSTED_PROXIES: 172.30.80.2
      KOZYR_NAME: ${KOZYR_NAME:-}
      KOZYR_ENTRY_CODE: ${KOZYR_ENTRY_CODE:-}
      KOZYR_TIME_ZONE: ${KOZYR_TIME_ZONE:-}
      KOZYR_METRICS: ${KOZYR_METRICS:-}
    volumes: [data:/data]
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    restart: unless-stopped
    logging: &rotated
      driver: local

  caddy:
    image: caddy:2
    environment:
      KOZYR_DOMAIN: ${KOZYR_DOMAIN}
      KOZYR_NODES: club:8000
    # IPv4 only: Docker may relay IPv6 callers from its own address, and they would count as one.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    networks:
      default:
        ipv4_address: 172.30.80.2
    restart: unless-stopped
    logging: *rotated

networks:
  default:
    ipam:
      config:
        # Caddy's address is outside the range that is handed out, so that nothing else can have it.
        - subnet: 172.30.80.0/24
          ip_range: 172.30.80.128/25
          gateway: 172.30.80.1

volumes:
  data:
  certificates:
