-- Makes a server the master. Commits wait for a replica from before it takes its first write.
STOP REPLICA;
RESET REPLICA ALL;
SET PERSIST rpl_semi_sync_source_enabled = ON;
SET PERSIST super_read_only = OFF;
SET PERSIST read_only = OFF;
