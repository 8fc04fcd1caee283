-- Runs scripts on Redis, standalone or cluster. The only module that holds Redis connections.
local log = require("flashgate.log")
local settings = require("flashgate.settings").redis

local has_openresty_client, client = pcall(require, "resty.redis")
if not has_openresty_client then
  client = require("nginx.redis")
end

local TIMEOUT_MS = 1000
local MAX_HOPS = 3

local next_seed = 0

local function seed()
  next_seed = next_seed % #settings.nodes + 1
  return settings.nodes[next_seed]
end

local function greet(connection, host)
  if settings.tls then
    -- Debian's client has no TLS option, so the handshake is made on its socket.
    local ok, err = connection._sock:sslhandshake(false, host, true)
    if not ok then
      return nil, err
    end
  end
  if settings.password == "" then
    return true
  end
  return connection:auth(settings.password)
end

local function connect(node)
  local host, port = node:match("^(.*):(%d+)$")
  local connection = client:new()
  connection:set_timeout(TIMEOUT_MS)
  local ok, err = connection:connect(settings.hosts[host] or host, tonumber(port), { pool = node })
  if ok and connection:get_reused_times() == 0 then
    ok, err = greet(connection, host)
    if not ok then
      connection:close()
      -- Some builds report a certificate that they refused only as a closed socket.
      err = settings.tls and err .. " (is its certificate signed by redis.ca-file, for this name?)" or err
    end
  end
  return ok and connection or nil, err
end

local function send(connection, asking, command, script, arguments)
  if asking then
    connection:asking()
  end
  return connection[command](connection, script, unpack(arguments))
end

-- Like the client, returns false for an error from Redis and nil for one on the way there.
local function run_on(node, asking, script, arguments)
  local connection, err = connect(node)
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
    connection:set_keepalive(60000, 32)
  end
  return reply, err
end

local M = {}

M.MAX_SECONDS = MAX_HOPS * TIMEOUT_MS / 1000

function M.script(source)
  local sha = ngx.sha1_bin(source):gsub(".", function(byte)
    return ("%02x"):format(byte:byte())
  end)
  return { source = source, sha = sha }
end

-- arguments: the number of keys, the keys, then the rest. `home` remembers which node has those keys, so the edge
-- needs no map of the cluster. Returns the reply, or nil.
function M.run(home, script, arguments)
  local node, asking = home.node or seed(), false
  local reply, err
  for _ = 1, MAX_HOPS do
    reply, err = run_on(node, asking, script, arguments)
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
  log.fault("redis", err)
end

return M
