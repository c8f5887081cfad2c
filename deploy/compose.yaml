# Put DISCORD_TOKEN=... in a file named .env beside this one, then:
#   docker compose up -d --build
name: whisperer

x-confined: &confined
  restart: unless-stopped
  user: "65532:65532"
  read_only: true
  tmpfs: [/tmp:mode=1777]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 30s
  logging:
    driver: local

services:
  bot:
    <<: *confined
    build: ..
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in deploy/.env}
      BOT_BACKUPS: ${BOT_BACKUPS:-7}
      # With a replica, a missing database is Litestream's to restore.
      BOT_AWAIT_DB: ${REPLICA_URL:+true}
    volumes: [data:/data]
    # To read health and metrics from the host:
    # ports: ["127.0.0.1:8080:8080"]

  # Off-machine copies. It runs only with COMPOSE_PROFILES=litestream in .env.
  litestream:
    <<: *confined
    profiles: [litestream]
    image: docker.io/litestream/litestream:0.5
    entrypoint: [sh, /usr/local/bin/whisperer-litestream]
    command: [restore, replicate]
    # The bot's image gives a new volume its owner.
    depends_on: [bot]
    environment:
      BOT_DB: /data/whisperer.db
      REPLICA_URL: ${REPLICA_URL:-}
      LITESTREAM_ACCESS_KEY_ID: ${LITESTREAM_ACCESS_KEY_ID:-}
      LITESTREAM_SECRET_ACCESS_KEY: ${LITESTREAM_SECRET_ACCESS_KEY:-}
    volumes:
      - data:/data
      - ./litestream.yml:/etc/litestream.yml:ro
      - ./whisperer-litestream:/usr/local/bin/whisperer-litestream:ro

volumes:
  data:
