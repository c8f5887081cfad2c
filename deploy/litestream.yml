# Streams every commit to REPLICA_URL, such as s3://bucket/whisperer or
# file:///mnt/other-disk/whisperer.
dbs:
  - path: ${BOT_DB}
    # What users delete stays in the database's log until two of these have passed.
    checkpoint-interval: 3s
    replica:
      url: ${REPLICA_URL}

# What users delete stays in the replica for about this long.
snapshot:
  interval: 24h
  retention: 168h
