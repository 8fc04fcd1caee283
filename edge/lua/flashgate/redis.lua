-- Runs scripts on Redis, standalone or cluster.
local connections = require("flashgate.redis_connection")
local log = require("flashgate.log")
local masters = require("flashgate.redis_master")
local settings = require("flashgate.settings").redis

local MAX_HOPS = 3

local next_seed = 0

local function seed()
  next_seed = next_seed % #settings.nodes + 1
  return settings.nodes[next_seed]
end

local function send(connection, asking, command, script, arguments)
  if asking then
    connection:asking()
  end
  return connection[command](connection, script, unpack(arguments))
end

-- Like the client, returns false for an error from Redis and nil for one on the way there.
local function run_on(node, pool, asking, script, arguments)
  local connection, err = connections.open(node, pool)
  if not connection then
    return nil, err
  end
  local reply
  reply, err = send(connection, asking, "evalsha", script.sha, arguments)
  if reply == false and err:find("^NOSCRIPT") then
    reply, err = send(connection, asking, "eval", script.source, arguments)
  end
  if reply == nil then
    connection:close()
  else
    connections.keep(connection)
  end
  return reply, err
end

-- `home` remembers which node has the keys, so the edge needs no map of the cluster.
local function run_in_cluster(home, script, arguments)
  local node, asking = home.node or seed(), false
  local reply, err
  for _ = 1, MAX_HOPS do
    reply, err = run_on(node, node, asking, script, arguments)
    if reply then
      home.node = asking and home.node or node
      return reply
    end
    local redirect, target = err:match("^(%u+) %d+ (%S+)$")
    if redirect == "MOVED" or redirect == "ASK" then
      node, asking = target, redirect == "ASK"
    elseif reply == nil and #settings.nodes > 1 then
      node, asking = seed(), false
    else
      break
    end
  end
  home.node = nil
  return nil, err
end

local M = {}

M.MAX_SECONDS = MAX_HOPS * connections.TIMEOUT_MS / 1000

function M.script(source)
  local sha = ngx.sha1_bin(source):gsub(".", function(byte)
    return ("%02x"):format(byte:byte())
  end)
  return { source = source, sha = sha }
end

-- arguments: the number of keys, the keys, then the rest. Returns the reply, or nil.
function M.run(home, script, arguments)
  local master = masters.current()
  local reply, err
  if not master then
    reply, err = run_in_cluster(home, script, arguments)
  elseif master.node then
    reply, err = run_on(master.node, master.pool, false, script, arguments)
  end
  if reply then
    return reply
  end
  log.fault("redis", err or "every node is a replica, and no master of theirs answers")
end

return M
