# Patroni, for each of three PostgreSQL hosts. Names, addresses, folders and passwords come from
# its environment variables, which docs/deploying.md lists.
scope: addiction

bootstrap:
  dcs:
    # A dead primary is replaced once its lease has run out. Patroni allows none shorter.
    ttl: 20
    loop_wait: 2
    retry_timeout: 5
    # Only a standby that has every acknowledged commit is promoted.
    synchronous_mode: true
    # With no standby, commits wait. Otherwise the primary would acknowledge them alone.
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        # How long commits wait for a silent standby before the other takes its place.
        wal_sender_timeout: 5s
        # A new primary's commits wait until a standby has found it, which takes up to two tries.
        wal_retrieve_retry_interval: 500ms
  initdb:
    - encoding: UTF8
    - data-checksums

postgresql:
  parameters:
    unix_socket_directories: ""
  pg_hba:
    - host all all samenet scram-sha-256
    - host replication all samenet scram-sha-256
