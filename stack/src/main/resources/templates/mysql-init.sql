SET sql_log_bin = 0;
ALTER USER root@localhost IDENTIFIED BY '{{rootPassword}}';
CREATE USER root@'%' IDENTIFIED BY '{{rootPassword}}';
GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION;
CREATE USER replicator@'%' IDENTIFIED BY '{{replicatorPassword}}';
GRANT REPLICATION SLAVE ON *.* TO replicator@'%';
CREATE DATABASE flashgate;
CREATE USER flashgate@'%' IDENTIFIED BY '{{password}}';
GRANT ALL ON flashgate.* TO flashgate@'%';
