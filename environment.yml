# ./flashgate installs each of these on its own, when a command needs it and the machine lacks it.
name: flashgate
channels:
  - conda-forge
dependencies:
  - openjdk=25
  - maven>=3 # where this is older than the 3.10 that builds Flashgate, it only fetches that one
  - esbuild>=0.28 # bundles the pages' scripts, without Node.js
  - mysql-server=8.4
  - redis-server=8
  - wrk=4
  - shellcheck>=0.11
  - nodejs=26 # only for the tests
  - docker-compose>=5
