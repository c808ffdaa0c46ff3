# Two nodes behind nginx, on PostgreSQL and Redis. Set POSTGRES_PASSWORD, in letters and digits.
name: seedoku

x-node: &node
  build: ..
  # Any of the other settings in docs/hosting.md, a NAME=value on each line.
  env_file: [{ path: seedoku.env, required: false }]
  environment:
    DATABASE_URL: postgresql://seedoku:${POSTGRES_PASSWORD:?}@postgres/seedoku
    REDIS_URL: redis://redis
    # Only nginx can reach the nodes, from within Compose's private network.
    SEEDOKU_TRUSTED_PROXIES: uniquelocal
  depends_on:
    postgres: { condition: service_healthy }
  restart: unless-stopped

services:
  node1: *node
  node2: *node
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: seedoku
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: pg_isready -h localhost -U seedoku
      interval: 2s
      retries: 30
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped
  redis:
    image: redis:7
    command: redis-server --save ""
    restart: unless-stopped
  nginx:
    image: nginx:stable
    ports: ["80:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on: [node1, node2]
    restart: unless-stopped

volumes:
  postgres:
