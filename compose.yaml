# One machine, on SQLite. For several nodes, see deploy/compose.yaml.
services:
  seedoku:
    build: .
    ports: ["3000:3000"]
    volumes: ["data:/data"]
    restart: unless-stopped

volumes:
  data:
