# One machine, on SQLite. For several nodes, see deploy/compose.yaml.
services:
  seedoku:
    build: .
    ports: ["3000:3000"]
    # Any of the settings in docs/hosting.md, a NAME=value on each line.
    env_file: [{ path: seedoku.env, required: false }]
    volumes: ["data:/data"]
    restart: unless-stopped

volumes:
  data:
