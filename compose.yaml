# One machine, on SQLite. For several nodes, see deploy/compose.yaml.
services:
  seedoku:
    build: .
    ports: ["3000:3000"]
    # These come from the shell, as in: SEEDOKU_PUBLIC_URL=http://192.168.1.5:3000 docker compose up
    environment:
      - SEEDOKU_PUBLIC_URL
      - SEEDOKU_SITE_NAME
      - SEEDOKU_CONTACT
      - SEEDOKU_TIME_ZONE
      - SEEDOKU_BACKUP_FOLDER
    volumes: ["data:/data"]
    restart: unless-stopped

volumes:
  data:
