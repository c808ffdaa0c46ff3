# One machine, on SQLite. For several nodes, see deploy/compose.yaml.
services:
  seedoku:
    build: .
    ports: ["3000:3000"]
    # The address that links and QR codes carry: SEEDOKU_PUBLIC_URL=http://192.168.1.5:3000 docker compose up
    environment: [SEEDOKU_PUBLIC_URL]
    volumes: ["data:/data"]
    restart: unless-stopped

volumes:
  data:
