# Three servers on one PostgreSQL, behind nginx at http://localhost:3000.
# Run it with: POSTGRES_PASSWORD=… docker compose up --build
services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: flipdrop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "flipdrop"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  flipdrop:
    build: .
    environment:
      DATABASE_URL: postgresql://flipdrop:${POSTGRES_PASSWORD}@database/flipdrop
      TRUST_PROXY: 172.28.0.0/24
    depends_on:
      database: { condition: service_healthy }
    deploy: { replicas: 3 }
    restart: unless-stopped

  proxy:
    image: nginx:stable
    ports: ["127.0.0.1:3000:80"]
    configs: [{ source: nginx, target: /etc/nginx/conf.d/default.conf }]
    depends_on:
      flipdrop: { condition: service_healthy }
    restart: unless-stopped

configs:
  nginx:
    content: |
      server {
        listen 80;
        # A name in a variable is looked up again and again, so servers may come and go.
        resolver 127.0.0.11 valid=5s ipv6=off;
        set $$servers http://flipdrop:3000;
        proxy_connect_timeout 2s;
        client_max_body_size 0;
        location / {
          proxy_pass $$servers;
          proxy_http_version 1.1;
          proxy_set_header Host $$http_host;
          proxy_set_header X-Forwarded-For $$remote_addr;
        }
      }

networks:
  default:
    ipam: { config: [{ subnet: 172.28.0.0/24 }] }

volumes:
  games:
