-- Makes a server a replica of a master. Fill in the values; the authorities' file is optional.
STOP REPLICA;
SET PERSIST super_read_only = ON;
SET PERSIST rpl_semi_sync_source_enabled = OFF;
CHANGE REPLICATION SOURCE TO
  SOURCE_HOST = '{{host}}', SOURCE_PORT = {{port}}, SOURCE_USER = '{{user}}', SOURCE_PASSWORD = '{{password}}',
  {{#authorities}}SOURCE_SSL_CA = '{{authorities}}', SOURCE_SSL_VERIFY_SERVER_CERT = 1,{{/authorities}}
  SOURCE_AUTO_POSITION = 1, SOURCE_SSL = 1, SOURCE_CONNECT_RETRY = 1, SOURCE_RETRY_COUNT = 1000000;
START REPLICA;
