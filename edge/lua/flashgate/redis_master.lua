-- Finds the master of a Redis that is no cluster: the first listed node that is a master, or leads to one. A backend
-- has the same rule. It asks each second, since a demoted node goes on answering look-ups from its old copy.
local connections = require("flashgate.redis_connection")
local log = require("flashgate.log")
local settings = require("flashgate.settings").redis

local MAX_HOPS = 3
-- Nothing is ever put in this pool, so each connection shows where its address leads now.
local NO_POOL = "none"
local NO_MASTER = {}

local master, is_cluster, has_searched, is_searching

local function info_of(node, pool)
  local connection, err = connections.open(node, pool)
  local text
  if connection then
    text, err = connection:info()
    if text and pool ~= NO_POOL then
      connections.keep(connection)
    else
      connection:close()
    end
  end
  if not text then
    return log.fault("redis", node .. ": " .. err)
  end
  local info = {}
  for name, value in text:gmatch("\n([%w_]+):([^\r]*)") do
    info[name] = value
  end
  return info
end

-- Returns the master, NO_MASTER if the node is a replica that leads to none, or nil if it does not answer.
local function master_of(node, pool, hops)
  local info = info_of(node, pool)
  if not info then
    return nil
  elseif info.cluster_enabled == "1" then
    is_cluster = true
    return nil
  elseif not info.master_host then
    -- A pool for each run of a server leaves behind the connections to the one that had the address before.
    return { node = node, pool = node .. " " .. (info.run_id or "") }
  end
  local host = info.master_host:find(":") and "[" .. info.master_host .. "]" or info.master_host
  return hops > 1 and master_of(host .. ":" .. info.master_port, NO_POOL, hops - 1) or NO_MASTER
end

local function search()
  local none
  for _, node in ipairs(settings.nodes) do
    local found = master_of(node, NO_POOL, MAX_HOPS)
    if is_cluster or found and found.node then
      return found
    end
    none = none or found
  end
  -- The one in use stays until it says that it is a replica: it may be unlisted, or only slow.
  if master and master.node then
    return master_of(master.node, master.pool, MAX_HOPS) or master
  end
  return master or none
end

local function watch(exiting)
  if not (exiting or is_cluster or is_searching) then
    is_searching = true
    master = search()
    is_searching = false
  end
end

local M = {}

-- Returns { node, pool }, or {} while there are only replicas. Returns nil for a cluster, or if no node answered.
function M.current()
  if not has_searched then
    master = search()
    if not has_searched then -- another request may have been searching too
      has_searched = true
      ngx.timer.every(1, watch)
    end
  end
  return master
end

return M
