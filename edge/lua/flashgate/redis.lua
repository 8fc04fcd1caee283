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

-- An error from Redis is a table among the replies.
local function run_pipelined(node, pool, script, calls)
  local connection, err = connections.open(node, pool)
  if not connection then
    return nil, err
  end
  connection:init_pipeline(#calls)
  for _, call in ipairs(calls) do
    connection:evalsha(script.sha, unpack(call.arguments))
  end
  local replies
  replies, err = connection:commit_pipeline()
  if replies then
    connections.keep(connection)
  else
    connection:close()
  end
  return replies, err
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

-- Runs a script that returns a text for each { home, arguments }, in one round trip if they have one home node.
-- Returns the replies, without those that failed.
function M.run_each(script, calls)
  local master, replies, err = masters.current(), {}, nil
  local node = master and master.node or calls[1].home.node
  if node and calls[2] then
    replies, err = run_pipelined(node, master and master.pool or node, script, calls)
  end
  if not replies then
    for _, call in ipairs(calls) do
      call.home.node = nil
    end
    log.fault("redis", err)
    return {}
  end
  for i, call in ipairs(calls) do
    if type(replies[i]) ~= "string" then
      replies[i] = M.run(call.home, script, call.arguments)
    end
  end
  return replies
end

-- What the calls that may share a round trip have in common, or nil while this home's node is not known.
function M.node_of(home)
  return masters.current() and "master" or home.node
end

return M
