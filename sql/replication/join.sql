-- Makes a server found a group, or join one. It is safe to repeat, and none of it is replicated.
SET sql_log_bin = 0;

-- What a server keeps of the semi-synchronous replication of 0.1.0.
STOP REPLICA;
{{#followsASource}}
RESET REPLICA ALL FOR CHANNEL '';
{{/followsASource}}
RESET PERSIST IF EXISTS rpl_semi_sync_source_enabled;
RESET PERSIST IF EXISTS super_read_only;
RESET PERSIST IF EXISTS read_only;

-- Still read-only for the backends' account.
SET GLOBAL read_only = ON, super_read_only = OFF;
GRANT CONNECTION_ADMIN, BACKUP_ADMIN, GROUP_REPLICATION_STREAM ON *.* TO replicator@'%';
GRANT SELECT ON performance_schema.replication_group_members TO flashgate@'%';
SET GLOBAL super_read_only = ON;

SET GLOBAL group_replication_group_name = '{{groupName}}', group_replication_bootstrap_group = {{founding}};
START GROUP_REPLICATION USER = 'replicator', PASSWORD = '{{password}}';
SET GLOBAL group_replication_bootstrap_group = OFF;
