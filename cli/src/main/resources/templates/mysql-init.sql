ALTER USER root@localhost IDENTIFIED BY '{{rootPassword}}';
CREATE USER root@'%' IDENTIFIED BY '{{rootPassword}}';
GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION;
CREATE DATABASE flashgate;
CREATE USER flashgate@'%' IDENTIFIED BY '{{password}}';
GRANT ALL ON flashgate.* TO flashgate@'%';
